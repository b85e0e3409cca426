import { useState, useTransition, type ReactElement } from 'react';
import { library } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { TextField } from '../parts/Field.tsx';

/** It closes when the library stops waiting for this pack. */
export function PassphraseDialog({ name }: { name: string }): ReactElement {
  const [passphrase, setPassphrase] = useState('');
  const [error, setError] = useState<string>();
  const [trying, startTrying] = useTransition();
  const skip = (): void => void library.skipPack();

  async function open(): Promise<void> {
    const outcome = await library.unlockPack(passphrase);
    setError(outcome.ok ? undefined : outcome.message);
  }

  return (
    <Dialog
      title={`Open ${name}`}
      onClose={skip}
      onSubmit={() => startTrying(open)}
      actions={
        <>
          <Button onClick={skip}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={trying}>
            Open pack
          </Button>
        </>
      }
    >
      <TextField
        label="Passphrase"
        type="password"
        required
        hint="The one that was chosen when the pack was made. Your own files and corrections are kept."
        error={error}
        value={passphrase}
        onChange={({ target }) => setPassphrase(target.value)}
      />
    </Dialog>
  );
}
