import type { Notice } from '../../library/api.ts';
import { library } from '../library-context.ts';
import { reported } from '../toasts.ts';

/** Takes back the change that a notice tells of, and with it the notice. */
export async function undoNotice({ id, undo }: Notice, keepBoth = false): Promise<void> {
  if (undo !== undefined && (await reported(library.undo(undo, keepBoth)))) await library.dismiss(id);
}
