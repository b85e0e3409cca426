import { useId, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { DOCUMENT_TYPES, type DocumentType, type Facts } from '../../passages/types.ts';
import { SelectField, TextField } from '../parts/Field.tsx';
import { capitalise } from '../parts/wording.ts';

interface FactFieldsProps {
  entries: Entry[];
  /** The library's shows, offered so that one show keeps one spelling. */
  shows: string[];
  /** Holds only the facts that were touched, so that the others stay as each file has them. */
  change: Partial<Facts>;
  onChange: (change: Partial<Facts>) => void;
}

const VARIES = 'Varies';

export function FactFields({ entries, shows, change, onChange }: FactFieldsProps): ReactElement {
  const showsId = useId();
  function field(fact: keyof Facts): { value: string | number; placeholder: string } {
    const values = new Set(fact in change ? [change[fact]] : entries.map(({ facts }) => facts?.[fact]));
    return values.size > 1
      ? { value: '', placeholder: VARIES }
      : { value: [...values][0] ?? '', placeholder: 'Not known' };
  }
  const type = field('type').value;
  return (
    <div className="field-grid">
      <TextField
        label="Show"
        list={showsId}
        {...field('show')}
        onChange={({ target }) => onChange({ ...change, show: target.value.trimStart() || undefined })}
      />
      <TextField
        label="Year"
        type="number"
        min={1900}
        max={2100}
        {...field('year')}
        onChange={({ target }) => onChange({ ...change, year: target.valueAsNumber || undefined })}
      />
      <SelectField
        label="Type"
        value={type}
        onChange={({ target }) => onChange({ ...change, type: target.value as DocumentType })}
      >
        {!type && <option value="">{VARIES}</option>}
        {DOCUMENT_TYPES.map((name) => (
          <option key={name} value={name}>
            {capitalise(name)}
          </option>
        ))}
      </SelectField>
      <datalist id={showsId}>
        {shows.map((show) => (
          <option key={show} value={show} />
        ))}
      </datalist>
    </div>
  );
}
