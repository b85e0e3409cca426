import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '../parts/Button.tsx';
import { formatNumber } from '../parts/wording.ts';

const PAGE = 30;

/** A test of every case in a large library can give thousands of items. */
export function LongList<T>({ items, show }: { items: T[]; show: (item: T) => ReactNode }): ReactElement {
  const [shown, setShown] = useState(PAGE);
  return (
    <ul className="evaluation-list">
      {items.slice(0, shown).map((item, position) => (
        <li key={position}>{show(item)}</li>
      ))}
      {items.length > shown && (
        <li>
          <Button size="small" onClick={() => setShown(shown * 2)}>
            Show more ({formatNumber(items.length - shown)} left)
          </Button>
        </li>
      )}
    </ul>
  );
}
