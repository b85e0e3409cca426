import { FolderOpen, FolderSync, Pencil, SearchX, Trash2 } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { FolderButton } from '../importing/FolderButton.tsx';
import { rescanFolder } from '../importing/folders.ts';
import { library, useEntries, useLibraryValue } from '../library-context.ts';
import { ExportPack } from '../pack/ExportPack.tsx';
import { Button } from '../parts/Button.tsx';
import { EmptyState } from '../parts/Feedback.tsx';
import { FilterBox } from '../parts/Field.tsx';
import { Screen } from '../parts/Screen.tsx';
import { Segmented } from '../parts/Segmented.tsx';
import { count, formatBytes, formatNumber, joined } from '../parts/wording.ts';
import { reported } from '../toasts.ts';
import { DetailsDialog } from './DetailsDialog.tsx';
import { EntryTable } from './EntryTable.tsx';
import { outcomeOf } from './outcome.ts';
import { UnlockDialog } from './UnlockDialog.tsx';
import './library.css';

const GROUPS = { all: 'All', attention: 'Needs attention', working: 'In progress' };
type Group = keyof typeof GROUPS;

const byPath = new Intl.Collator(undefined, { numeric: true });
const readFolders = (): Promise<FileSystemDirectoryHandle[]> => library.folders();
const inGroup = (entry: Entry, group: Group): boolean => group === 'all' || outcomeOf(entry).group === group;

/** Files that need attention come first. */
function inListOrder(a: Entry, b: Entry): number {
  return Number(inGroup(b, 'attention')) - Number(inGroup(a, 'attention')) || byPath.compare(a.path, b.path);
}

function mentions({ path, facts }: Entry, filter: string): boolean {
  const text = joined([path, facts?.show, facts?.year, facts?.type]).toLowerCase();
  return filter
    .toLowerCase()
    .split(' ')
    .every((word) => text.includes(word));
}

function Files({ entries }: { entries: Entry[] }): ReactElement {
  const [filter, setFilter] = useState('');
  const [group, setGroup] = useState<Group>('all');
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [detailed, setDetailed] = useState<Entry[]>();
  const [unlocking, setUnlocking] = useState<Entry>();

  const sorted = useMemo(() => entries.toSorted(inListOrder), [entries]);
  const listed = sorted.filter((entry) => inGroup(entry, group) && mentions(entry, filter));
  // A bulk action never touches a file that the filter hides.
  const chosen = listed.filter(({ id }) => selected.has(id));
  const choices = (Object.keys(GROUPS) as Group[]).map((value) => ({
    value,
    label: `${GROUPS[value]} (${formatNumber(entries.filter((entry) => inGroup(entry, value)).length)})`,
  }));

  async function removeChosen(): Promise<void> {
    if (await reported(library.remove(chosen.map(({ id }) => id)))) setSelected(new Set());
  }

  return (
    <>
      <div className="cluster library-tools">
        <FilterBox
          label="Filter the files"
          placeholder="Filter by name, show, year or type"
          value={filter}
          onChange={setFilter}
        />
        <Segmented label="Outcome" choices={choices} value={group} onChange={setGroup} />
        {chosen.length > 0 && (
          <div className="cluster">
            <span className="faint">{formatNumber(chosen.length)} selected</span>
            <Button
              icon={Pencil}
              disabled={!chosen.some(({ document }) => document)}
              onClick={() => setDetailed(chosen)}
            >
              Set show and year
            </Button>
            <Button icon={Trash2} variant="danger" onClick={removeChosen}>
              Remove
            </Button>
          </div>
        )}
      </div>
      <div className="card library-files">
        {listed.length === 0 ? (
          <EmptyState icon={SearchX} title={filter ? 'No file matches the filter' : 'No files in this group'} />
        ) : (
          <EntryTable
            entries={listed}
            selected={selected}
            onSelect={setSelected}
            onDetails={(entry) => setDetailed([entry])}
            onUnlock={setUnlocking}
          />
        )}
      </div>
      {detailed && (
        <DetailsDialog
          entries={detailed}
          shows={[...new Set(entries.flatMap(({ facts }) => facts?.show ?? []))]}
          onClose={() => setDetailed(undefined)}
        />
      )}
      {unlocking && <UnlockDialog entry={unlocking} onClose={() => setUnlocking(undefined)} />}
    </>
  );
}

export function LibraryScreen(): ReactElement {
  const entries = useEntries();
  const folders = useLibraryValue(readFolders);
  const bytes = entries?.reduce((sum, { size }) => sum + size, 0) ?? 0;
  return (
    <Screen
      wide
      title="Library"
      description={
        entries?.length ? `${count(entries.length, 'file')}, ${formatBytes(bytes)}, kept in this browser.` : undefined
      }
      actions={
        <>
          {folders?.map((folder) => (
            <Button key={folder.name} icon={FolderSync} onClick={() => rescanFolder(folder)}>
              Rescan {folder.name}
            </Button>
          ))}
          <FolderButton />
          <ExportPack />
        </>
      }
    >
      {entries?.length === 0 ? (
        <EmptyState icon={FolderOpen} title="No files yet">
          Drop files or a folder anywhere on this window.
        </EmptyState>
      ) : (
        entries && <Files entries={entries} />
      )}
    </Screen>
  );
}
