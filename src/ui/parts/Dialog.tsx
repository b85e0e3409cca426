import { X } from 'lucide-react';
import { useEffect, useId, useRef, useTransition, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Button, IconButton } from './Button.tsx';
import './dialog.css';

/** What the dialog is for. Its button runs it, and so does Enter in a field, one run at a time. */
interface Action {
  label: string;
  run: () => unknown;
  disabled?: boolean;
  /** It cannot be undone. */
  danger?: boolean;
}

interface DialogProps {
  title: string;
  onClose: () => void;
  action?: Action;
  /** A further button, set apart from the others. */
  aside?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Modal for as long as it is rendered. Focus goes to its first control, and returns when it closes. */
export function Dialog({ title, onClose, action, aside, wide, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [running, startRunning] = useTransition();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      // Escape returns the focus at once and reports the closing later, by when a quick hand has moved it on.
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  function submit(event: FormEvent): void {
    event.preventDefault();
    startRunning(async () => void (await action?.run()));
  }

  return (
    <dialog ref={dialog} className="dialog" data-wide={wide} aria-labelledby={titleId} onClose={onClose}>
      <form onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        <div className="stack">{children}</div>
        {action && (
          <div className="cluster dialog-actions">
            <div>{aside}</div>
            <Button onClick={onClose}>Cancel</Button>
            <Button type="submit" variant={action.danger ? 'danger' : 'primary'} disabled={running || action.disabled}>
              {action.label}
            </Button>
          </div>
        )}
        <div className="dialog-close">
          <IconButton icon={X} label="Close" size="small" onClick={onClose} />
        </div>
      </form>
    </dialog>
  );
}
