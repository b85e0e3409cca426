import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { fileName } from '../../text/paths.ts';
import { library, useEntries, useStatus } from '../library-context.ts';
import { EntryFix } from '../library/EntryFix.tsx';
import { outcomeOf } from '../library/outcome.ts';
import { IconButton } from '../parts/Button.tsx';
import { describeWork, percent } from '../parts/status-words.ts';
import { count } from '../parts/wording.ts';
import { goToSearch } from '../route.ts';
import { reported } from '../toasts.ts';
import type { Check } from './check.ts';

const FIRST_SHOWN = 8;

function Unread({ entries, onUnlock }: { entries: Entry[]; onUnlock: (entry: Entry) => void }): ReactElement {
  const [all, setAll] = useState(false);
  return (
    <ul className="unread">
      {(all ? entries : entries.slice(0, FIRST_SHOWN)).map((entry) => (
        <li key={entry.id}>
          <div>
            <strong>{entry.path}</strong> {outcomeOf(entry).reason}
          </div>
          <EntryFix entry={entry} onUnlock={onUnlock} />
          <IconButton
            icon={Trash2}
            size="small"
            label={`Remove ${fileName(entry.path)}`}
            onClick={() => reported(library.remove([entry.id]))}
          />
        </li>
      ))}
      {!all && entries.length > FIRST_SHOWN && (
        <li>
          <button type="button" className="link" onClick={() => setAll(true)}>
            Show all {entries.length}
          </button>
        </li>
      )}
    </ul>
  );
}

export function useReadCheck(onUnlock: (entry: Entry) => void): Check {
  const entries = useEntries();
  const { phase, problem } = useStatus();
  if (problem) return { state: 'failed', title: 'The library is not working', detail: problem };
  if (!entries) return { state: 'checking', title: 'Opening the library' };
  if (entries.length === 0) {
    return {
      state: 'failed',
      title: 'The library is empty',
      fix: { label: 'Add your archive', run: () => goToSearch('') },
    };
  }
  const unread = entries.filter((entry) => outcomeOf(entry).group === 'attention');
  if (unread.length > 0) {
    return {
      state: 'failed',
      title: `${count(unread.length, 'file')} of ${entries.length} could not be read in full`,
      detail: <Unread entries={unread} onUnlock={onUnlock} />,
    };
  }
  if (phase === 'reading') return { state: 'checking', title: 'Files are still being read' };
  return { state: 'passed', title: 'Every file was read', detail: `${count(entries.length, 'file')} in the library.` };
}

export function useFinishedCheck(): Check {
  const { phase, work, paused, passages, embedded } = useStatus();
  const detail = work && describeWork(work, paused);
  if (phase !== 'ready' && paused) {
    return {
      state: 'failed',
      title: 'The import is paused',
      detail,
      fix: { label: 'Resume', run: () => library.setPaused(false) },
    };
  }
  if (phase !== 'ready')
    return { state: 'checking', title: 'The import is still running: keep this window open', detail };
  if (embedded < passages) {
    return {
      state: 'failed',
      title: `Search by meaning covers only ${percent(embedded, passages)} of the text`,
      fix: { label: 'Restart the app', run: () => location.reload() },
    };
  }
  return {
    state: 'passed',
    title: 'Nothing is left to prepare',
    detail: `${count(passages, 'passage')} can be found by keyword and by meaning.`,
  };
}
