import type { ReactElement } from 'react';
import './segmented.css';

interface SegmentedProps<T> {
  label: string;
  choices: { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
}

/** One choice among a few, all in view. */
export function Segmented<T extends string>({ label, choices, value, onChange }: SegmentedProps<T>): ReactElement {
  return (
    <div className="segmented" role="group" aria-label={label}>
      {choices.map((choice) => (
        <button
          key={choice.value}
          type="button"
          aria-pressed={choice.value === value}
          onClick={() => onChange(choice.value)}
        >
          {choice.label}
        </button>
      ))}
    </div>
  );
}
