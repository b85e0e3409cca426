import type { Entry } from '../../library/api.ts';
import { library, useEntries, useStatus } from '../library-context.ts';
import { outcomeOf } from '../library/outcome.ts';
import { describeWork, percent } from '../parts/status-words.ts';
import { count, formatNumber } from '../parts/wording.ts';
import { goToSearch } from '../route.ts';
import type { Check } from './check.ts';
import { Unread } from './Unread.tsx';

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
      title: `${count(unread.length, 'file')} of ${formatNumber(entries.length)} could not be read in full`,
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
    detail: passages > 0 && `${count(passages, 'passage')} can be found by keyword and by meaning.`,
  };
}
