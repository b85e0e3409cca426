import type { Entry, Outcome } from '../../library/api.ts';
import { library } from '../library-context.ts';

/** Ends a pause, in which the file would wait with no sign of why. */
export function readAgain(entry: Entry, password?: string): Promise<Outcome> {
  void library.setPaused(false);
  return library.retry(entry.id, password);
}
