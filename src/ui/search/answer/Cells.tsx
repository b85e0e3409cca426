import type { ReactElement } from 'react';
import type { Booking } from '../../../search/types.ts';

/** A row's cells under their own headings. */
export function Cells({ cells }: Pick<Booking, 'cells'>): ReactElement {
  return (
    <dl className="answer-cells">
      {cells.map(({ heading, value, role }, position) => (
        <div key={position} data-role={role}>
          <dt>{heading}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
