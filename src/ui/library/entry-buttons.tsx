import { LockOpen, RotateCw, Trash2 } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Entry } from '../../library/api.ts';
import { fileName } from '../../text/paths.ts';
import { library } from '../library-context.ts';
import { Button, IconButton } from '../parts/Button.tsx';
import { reported } from '../toasts.ts';
import { readAgain } from './read-again.ts';

/** A file that failed for any other cause would only fail again. */
const PASSING_CAUSES = ['crashed', 'damaged', 'storage'];

/** The button that may get a file read. Its row can go while it is read, so the screen owns the password dialog. */
export function EntryFix({ entry, onUnlock }: { entry: Entry; onUnlock: (entry: Entry) => void }): ReactNode {
  const cause = entry.failure?.cause;
  const worthRetrying = cause ? PASSING_CAUSES.includes(cause) : entry.gaps.some(({ page }) => page);
  if (cause !== 'locked' && !worthRetrying) return undefined;
  return cause === 'locked' ? (
    <Button size="small" icon={LockOpen} onClick={() => onUnlock(entry)}>
      Unlock
    </Button>
  ) : (
    <Button size="small" icon={RotateCw} onClick={() => reported(readAgain(entry))}>
      Retry
    </Button>
  );
}

export function RemoveEntry({ entry: { id, path } }: { entry: Entry }): ReactElement {
  return (
    <IconButton
      icon={Trash2}
      size="small"
      label={`Remove ${fileName(path)}`}
      onClick={() => reported(library.remove([id]))}
    />
  );
}
