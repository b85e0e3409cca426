import { useState, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { EntryFix, RemoveEntry } from '../library/entry-buttons.tsx';
import { outcomeOf } from '../library/outcome.ts';
import { formatNumber } from '../parts/wording.ts';

const FIRST_SHOWN = 8;

/** The files that were not read in full, each with its reason and what can be done. */
export function Unread({ entries, onUnlock }: { entries: Entry[]; onUnlock: (entry: Entry) => void }): ReactElement {
  const [all, setAll] = useState(false);
  return (
    <ul className="unread">
      {(all ? entries : entries.slice(0, FIRST_SHOWN)).map((entry) => (
        <li key={entry.id}>
          <div>
            <strong>{entry.path}</strong> {outcomeOf(entry).reason}
          </div>
          <EntryFix entry={entry} onUnlock={onUnlock} />
          <RemoveEntry entry={entry} />
        </li>
      ))}
      {!all && entries.length > FIRST_SHOWN && (
        <li>
          <button type="button" className="link" onClick={() => setAll(true)}>
            Show all {formatNumber(entries.length)}
          </button>
        </li>
      )}
    </ul>
  );
}
