import type { ReactElement } from 'react';
import { COLUMN_ROLES, type ColumnRole, type ColumnRoles, type Table } from '../../passages/types.ts';
import { SelectField } from '../parts/Field.tsx';
import { Fold } from '../parts/Fold.tsx';
import { capitalise, describePlace, joined } from '../parts/wording.ts';

interface ColumnFieldsProps {
  table: Table;
  roles: ColumnRoles;
  open: boolean;
  onChange: (roles: ColumnRoles) => void;
}

export function ColumnFields({ table, roles, open, onChange }: ColumnFieldsProps): ReactElement {
  function choose(role: ColumnRole, column: string): void {
    const { [role]: _replaced, ...others } = roles;
    onChange(column ? { ...others, [role]: Number(column) } : others);
  }
  return (
    <Fold title={joined([`Table ${table.number + 1}`, describePlace(table.place)])} open={open}>
      <div className="field-grid">
        {COLUMN_ROLES.map((role) => (
          <SelectField
            key={role}
            label={`${capitalise(role)} column`}
            value={roles[role] ?? ''}
            onChange={({ target }) => choose(role, target.value)}
          >
            <option value="">None</option>
            {table.headings.map((heading, column) => (
              <option key={column} value={column}>
                {heading || `Column ${column + 1}`}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
    </Fold>
  );
}
