import { X } from 'lucide-react';
import { useEffect, useId, useRef, type ReactElement, type ReactNode } from 'react';
import { IconButton } from './Button.tsx';
import './dialog.css';

interface DialogProps {
  title: string;
  onClose: () => void;
  /** Called by Enter in a field, and by a button of type "submit" among the actions. */
  onSubmit?: () => void;
  actions?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** Modal for as long as it is rendered. Focus goes to its first control, and returns when it closes. */
export function Dialog({ title, onClose, onSubmit, actions, wide, children }: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => {
      // Escape returns the focus at once and reports the closing later, by when a quick hand has moved it on.
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} className="dialog" data-wide={wide} aria-labelledby={titleId} onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <h2 id={titleId}>{title}</h2>
        <div className="stack">{children}</div>
        {actions && <div className="cluster dialog-actions">{actions}</div>}
        <div className="dialog-close">
          <IconButton icon={X} label="Close" size="small" onClick={onClose} />
        </div>
      </form>
    </dialog>
  );
}
