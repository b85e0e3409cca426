import { useState, useTransition, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { fileName } from '../../text/paths.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { TextField } from '../parts/Field.tsx';
import { readAgain } from './read-again.ts';

export function UnlockDialog({ entry, onClose }: { entry: Entry; onClose: () => void }): ReactElement {
  const [password, setPassword] = useState('');
  const [error, setError] = useState<string>();
  const [trying, startTrying] = useTransition();

  async function unlock(): Promise<void> {
    const outcome = await readAgain(entry, password);
    if (outcome.ok) onClose();
    else setError(outcome.message);
  }

  return (
    <Dialog
      title={`Unlock ${fileName(entry.path)}`}
      onClose={onClose}
      onSubmit={() => startTrying(unlock)}
      actions={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={trying}>
            Unlock
          </Button>
        </>
      }
    >
      <TextField
        label="Password"
        type="password"
        required
        hint="Once unlocked, it can be searched and opened by anyone who uses this library."
        error={error}
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
    </Dialog>
  );
}
