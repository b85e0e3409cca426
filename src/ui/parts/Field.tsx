import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import './field.css';

interface Labelled {
  label: string;
  hint?: ReactNode;
  /** Shown in place of the hint. */
  error?: string;
}

interface ControlProps {
  id: string;
  className: string;
  'aria-describedby'?: string;
  'aria-invalid'?: boolean;
}

function Field({
  label,
  hint,
  error,
  control,
}: Labelled & { control: (props: ControlProps) => ReactNode }): ReactElement {
  const id = useId();
  const note = error ?? hint;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control({
        id,
        className: 'input',
        'aria-describedby': note ? `${id}-note` : undefined,
        'aria-invalid': error ? true : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'faint'} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}

export function TextField({ label, hint, error, ...rest }: Labelled & ComponentProps<'input'>): ReactElement {
  return <Field {...{ label, hint, error }} control={(props) => <input autoComplete="off" {...props} {...rest} />} />;
}

export function TextArea({ label, hint, error, ...rest }: Labelled & ComponentProps<'textarea'>): ReactElement {
  return <Field {...{ label, hint, error }} control={(props) => <textarea rows={4} {...props} {...rest} />} />;
}

export function SelectField({ label, hint, error, ...rest }: Labelled & ComponentProps<'select'>): ReactElement {
  return <Field {...{ label, hint, error }} control={(props) => <select {...props} {...rest} />} />;
}

interface FilterBoxProps {
  label: string;
  placeholder: string;
  value: string;
  onChange: (value: string) => void;
}

/** Narrows the list beneath it, so its label is only spoken. */
export function FilterBox({ label, onChange, ...rest }: FilterBoxProps): ReactElement {
  return <input className="input" aria-label={label} onChange={({ target }) => onChange(target.value)} {...rest} />;
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, checked, onChange }: SwitchProps): ReactElement {
  return (
    <label className="switch">
      <input type="checkbox" role="switch" checked={checked} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}
