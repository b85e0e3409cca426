import { useState, type ReactElement } from 'react';
import type { Outcome } from '../../library/api.ts';
import { Dialog } from './Dialog.tsx';
import { TextField } from './Field.tsx';

interface PasswordDialogProps {
  title: string;
  /** The field's name. */
  label: string;
  hint: string;
  /** The button's name. */
  action: string;
  attempt: (password: string) => Promise<Outcome>;
  onOpened?: () => void;
  onClose: () => void;
}

/** Asks until an attempt works, and says why each one did not. */
export function PasswordDialog(props: PasswordDialogProps): ReactElement {
  const { title, label, hint, action, attempt, onOpened, onClose } = props;
  const [password, setPassword] = useState('');
  const [error, setError] = useState<string>();

  async function run(): Promise<void> {
    const outcome = await attempt(password);
    setError(outcome.ok ? undefined : outcome.message);
    if (outcome.ok) onOpened?.();
  }

  return (
    <Dialog title={title} onClose={onClose} action={{ label: action, run }}>
      <TextField
        label={label}
        type="password"
        required
        hint={hint}
        error={error}
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
    </Dialog>
  );
}
