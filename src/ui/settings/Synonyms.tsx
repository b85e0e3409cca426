import { Download, Pencil, Plus, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Settings } from '../../library/api.ts';
import { printSynonyms } from '../../text/synonym-file.ts';
import type { SynonymGroup } from '../../text/types.ts';
import { Button, IconButton } from '../parts/Button.tsx';
import { FilterBox } from '../parts/Field.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { saveFile } from '../parts/save-file.ts';
import { Section } from '../parts/Screen.tsx';
import { VirtualTable, type Column } from '../parts/VirtualTable.tsx';
import { count, joined } from '../parts/wording.ts';
import { importSynonyms } from './import-synonyms.ts';
import { SynonymDialog } from './SynonymDialog.tsx';

export function Synonyms({ settings }: { settings: Settings }): ReactElement {
  const { synonyms } = settings;
  const [filter, setFilter] = useState('');
  const [editing, setEditing] = useState<SynonymGroup | 'new'>();
  const listed = synonyms.filter(({ terms }) => terms.join(', ').toLowerCase().includes(filter.trim().toLowerCase()));
  const exportAll = (): void => saveFile('synonyms.txt', new Blob([printSynonyms(synonyms)], { type: 'text/plain' }));
  const columns: Column<SynonymGroup>[] = [
    {
      heading: 'Words',
      cell: ({ terms, why }) => (
        <div title={terms.join(', ')}>
          <p className="truncate">{terms.join(', ')}</p>
          <p className="faint truncate">{why}</p>
        </div>
      ),
    },
    { heading: 'Added', width: '190px', cell: ({ by, on }) => <span className="faint">{joined([by, on])}</span> },
    {
      heading: 'Edit',
      width: '46px',
      header: <span className="visually-hidden">Edit</span>,
      cell: (group) => (
        <IconButton icon={Pencil} size="small" label={`Edit ${group.terms[0]}`} onClick={() => setEditing(group)} />
      ),
    },
  ];

  return (
    <Section
      title="Synonyms"
      description="Words that your trade uses for one thing. A search for any of them finds the others."
      actions={
        <>
          <FileButton
            label="Import"
            icon={Upload}
            variant="quiet"
            accept=".txt,.csv,text/plain"
            onFiles={([file]) => importSynonyms(file)}
          />
          <Button icon={Download} variant="quiet" onClick={exportAll}>
            Export
          </Button>
          <Button icon={Plus} onClick={() => setEditing('new')}>
            Add synonyms
          </Button>
        </>
      }
    >
      <FilterBox
        label="Filter the synonyms"
        placeholder={`Filter ${count(synonyms.length, 'group')}`}
        value={filter}
        onChange={setFilter}
      />
      {listed.length === 0 && <p className="faint">No group has that word.</p>}
      {listed.length > 0 && <VirtualTable label="Synonym groups" rows={listed} rowHeight={52} columns={columns} />}
      {editing && (
        <SynonymDialog
          group={editing === 'new' ? undefined : editing}
          author={settings.author}
          onClose={() => setEditing(undefined)}
        />
      )}
    </Section>
  );
}
