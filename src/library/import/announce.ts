import { fileName } from '../../text/paths.ts';
import { countFiles, type Notices } from '../notices.ts';
import type { Drop } from './drop.ts';

/** Tells the person what a finished drop did, with Undo if it replaced anything. */
export function announce(drop: Drop, notices: Notices): void {
  const { restorer, namesakes, counts } = drop;
  const replaced = restorer.removed.map(({ path }) => path);
  const name = (paths: string[]): string => (paths.length === 1 ? fileName(paths[0]) : countFiles(paths.length));
  const sentences = [
    headline(drop),
    replaced.length > 0 && `Replaced the earlier version of ${name(replaced)}.`,
    namesakes.length > 0 && `Kept ${name(namesakes)} beside a different file of the same name.`,
  ];
  if (replaced.length === 0) restorer.release();
  notices.post(
    { tone: counts.failed > 0 ? 'error' : 'info', message: sentences.filter(Boolean).join(' '), report: drop.report() },
    replaced.length > 0 ? restorer : undefined,
  );
}

function headline({ cancelled, counts, lastFailure }: Drop): string {
  if (cancelled > 0) return `Import stopped, with ${countFiles(cancelled)} left out.`;
  if (lastFailure && counts.failed === 1) return `${fileName(lastFailure.path)}: ${lastFailure.message}`;
  if (lastFailure?.cause === 'storage') return lastFailure.message;
  if (lastFailure) return `${countFiles(counts.failed)} could not be read. The library lists each with its reason.`;
  if (counts.added + counts.changed > 0) return 'Ready to search.';
  return counts.unchanged > 0 ? 'Nothing new: the library has this already.' : 'There were no files to add.';
}
