import type { Entry } from '../../library/api.ts';
import type { Tone } from '../parts/Feedback.tsx';
import { percent } from '../parts/status-words.ts';
import { count, joined } from '../parts/wording.ts';

interface EntryOutcome {
  group: 'ready' | 'working' | 'attention';
  tone: Tone;
  label: string;
  reason?: string;
}

export const describeGap = ({ page, reason }: Entry['gaps'][number]): string =>
  joined([page && `Page ${page}`, reason], ': ');

/** What became of a file, in the person's words. */
export function outcomeOf({ state, failure, gaps, passages, embedded, pagesAwaitingOcr }: Entry): EntryOutcome {
  if (state === 'queued') return { group: 'working', tone: 'neutral', label: 'Waiting' };
  if (state === 'reading') return { group: 'working', tone: 'accent', label: 'Reading' };
  if (state === 'failed') {
    const locked = failure?.cause === 'locked';
    return {
      group: 'attention',
      tone: locked ? 'warn' : 'bad',
      label: locked ? 'Locked' : 'Not read',
      reason: failure?.message,
    };
  }
  if (gaps.length > 0) {
    const reason = joined([describeGap(gaps[0]), gaps.length > 1 && `(and ${gaps.length - 1} more)`], ' ');
    return { group: 'attention', tone: 'warn', label: passages > 0 ? 'Partly read' : 'Not read', reason };
  }
  if (pagesAwaitingOcr > 0) {
    return { group: 'working', tone: 'accent', label: 'Scanning', reason: `${count(pagesAwaitingOcr, 'page')} to go` };
  }
  if (passages === 0)
    return { group: 'attention', tone: 'warn', label: 'No text', reason: 'No words were found in it.' };
  if (embedded < passages) {
    return {
      group: 'working',
      tone: 'accent',
      label: 'Searchable',
      reason: `${percent(embedded, passages)} by meaning`,
    };
  }
  return { group: 'ready', tone: 'good', label: 'Ready' };
}
