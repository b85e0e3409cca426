import type { ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { fileName } from '../../text/paths.ts';
import { PasswordDialog } from '../parts/PasswordDialog.tsx';
import { readAgain } from './read-again.ts';

export function UnlockDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactElement {
  return (
    <PasswordDialog
      title={`Unlock ${fileName(entry.path)}`}
      label="Password"
      hint="Once unlocked, it can be searched and opened by anyone who uses this library."
      action="Unlock"
      attempt={(password) => readAgain(entry, password)}
      onOpened={onClose}
      onClose={onClose}
    />
  );
}
