import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { fileName } from '../../text/paths.ts';
import { openSource } from '../opened-source.ts';
import { IconButton } from '../parts/Button.tsx';
import { Badge } from '../parts/Feedback.tsx';
import { VirtualTable, type Column } from '../parts/VirtualTable.tsx';
import { capitalise, describeEdition, folderOf } from '../parts/wording.ts';
import { EntryFix, RemoveEntry } from './entry-buttons.tsx';
import { outcomeOf } from './outcome.ts';

interface EntryTableProps {
  entries: Entry[];
  selected: ReadonlySet<string>;
  onSelect: (selected: ReadonlySet<string>) => void;
  onDetails: (entry: Entry) => void;
  onUnlock: (entry: Entry) => void;
}

function Outcome({ entry }: { entry: Entry }): ReactElement {
  const { tone, label, reason } = outcomeOf(entry);
  return (
    <span className="entry-outcome" title={reason}>
      <Badge tone={tone}>{label}</Badge> <span>{reason}</span>
    </span>
  );
}

export function EntryTable({ entries, selected, onSelect, onDetails, onUnlock }: EntryTableProps): ReactElement {
  const all = entries.every(({ id }) => selected.has(id));

  function toggle(id: string): void {
    const next = new Set(selected);
    if (!next.delete(id)) next.add(id);
    onSelect(next);
  }

  function open(entry: Entry): void {
    const { document, facts, path } = entry;
    if (!document || !facts) return onDetails(entry);
    openSource({ ...facts, document, ordinal: 0, file: fileName(path), paths: [path], place: {} }, '');
  }

  const columns: Column<Entry>[] = [
    {
      heading: 'Select',
      width: '44px',
      header: (
        <label>
          <span className="visually-hidden">Select all</span>
          <input
            type="checkbox"
            checked={all}
            onChange={() => onSelect(new Set(all ? [] : entries.map(({ id }) => id)))}
          />
        </label>
      ),
      cell: ({ id, path }) => (
        <input type="checkbox" aria-label={`Select ${path}`} checked={selected.has(id)} onChange={() => toggle(id)} />
      ),
    },
    {
      heading: 'File',
      cell: (entry) => (
        <button type="button" className="entry-name" title={entry.path} onClick={() => open(entry)}>
          <span className="truncate">{fileName(entry.path)}</span>{' '}
          <span className="truncate">
            <span className="entry-edition">{describeEdition(entry.facts ?? {})}</span>
            {folderOf(entry.path)}
          </span>
        </button>
      ),
    },
    { heading: 'Show', width: '16%', minor: true, cell: ({ facts }) => facts?.show },
    { heading: 'Year', width: '60px', minor: true, cell: ({ facts }) => facts?.year },
    { heading: 'Type', width: '136px', minor: true, cell: ({ facts }) => facts && capitalise(facts.type) },
    { heading: 'Outcome', width: 'var(--outcome-width, 26%)', cell: (entry) => <Outcome entry={entry} /> },
    {
      heading: 'Actions',
      width: '156px',
      header: <span className="visually-hidden">Actions</span>,
      cell: (entry) => (
        <div className="entry-actions">
          <EntryFix entry={entry} onUnlock={onUnlock} />
          {entry.document && (
            <IconButton
              icon={Pencil}
              size="small"
              label={`Edit ${fileName(entry.path)}`}
              onClick={() => onDetails(entry)}
            />
          )}
          <RemoveEntry entry={entry} />
        </div>
      ),
    },
  ];
  return <VirtualTable label="Files" rows={entries} rowHeight={48} columns={columns} />;
}
