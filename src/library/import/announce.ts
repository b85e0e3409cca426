import { fileName } from '../../store/catalogue.ts';
import { countFiles, type Notices } from '../notices.ts';
import type { Drop } from './drop.ts';

/** Tells the person what a finished drop did, with Undo if it replaced anything. */
export function announce(drop: Drop, notices: Notices): void {
  const report = drop.report();
  const { added, changed, unchanged, failed, missing } = report;
  const { removed } = drop.restorer;
  const name = (paths: string[]): string => (paths.length === 1 ? fileName(paths[0]) : countFiles(paths.length));
  const counts = Object.entries({
    added,
    changed,
    unchanged,
    'not read': failed,
    'no longer in the folder': missing.length,
  })
    .filter(([, count]) => count > 0)
    .map(([what, count], position) => `${position === 0 ? countFiles(count) : count.toLocaleString('en')} ${what}`);

  const sentences = [
    drop.cancelled && 'Import stopped.',
    counts.length > 0 && `${counts.join(', ')}.`,
    removed.length > 0 && `Replaced the earlier version of ${name(removed.map(({ path }) => path))}.`,
    drop.namesakes.length > 0 && `Kept ${name(drop.namesakes)} beside a different file of the same name.`,
  ];
  const message = sentences.filter(Boolean).join(' ') || 'There were no files to add.';
  if (removed.length === 0) drop.restorer.release();
  notices.post(
    { tone: failed > 0 ? 'error' : 'info', message, report },
    removed.length > 0 ? drop.restorer : undefined,
  );
}
