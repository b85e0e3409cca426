import { useState, type ReactElement } from 'react';
import type { Entry, Outcome } from '../../library/api.ts';
import type { ColumnRoles, Facts } from '../../passages/types.ts';
import { fileName } from '../../text/paths.ts';
import { library } from '../library-context.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Callout } from '../parts/Feedback.tsx';
import { count, formatBytes, formatDay, joined } from '../parts/wording.ts';
import { ColumnFields } from './ColumnFields.tsx';
import { FactFields } from './FactFields.tsx';
import { describeGap } from './outcome.ts';

function About({ entry: { path, size, pages, passages, addedAt, failure, gaps } }: { entry: Entry }): ReactElement {
  return (
    <>
      <p className="faint entry-about">
        {joined([
          path.includes('/') && path,
          formatBytes(size),
          pages && count(pages, 'page'),
          passages && count(passages, 'passage'),
          `added ${formatDay(addedAt)}`,
        ])}
      </p>
      {failure && <Callout tone="warn">{failure.message}</Callout>}
      {gaps.length > 0 && (
        <Callout tone="warn">
          <ul>
            {gaps.map((gap, position) => (
              <li key={position}>{describeGap(gap)}</li>
            ))}
          </ul>
        </Callout>
      )}
    </>
  );
}

interface DetailsDialogProps {
  entries: Entry[];
  shows: string[];
  onClose: () => void;
}

/** One file's outcome, facts and columns, or the facts of many. */
export function DetailsDialog({ entries, shows, onClose }: DetailsDialogProps): ReactElement {
  const [facts, setFacts] = useState<Partial<Facts>>({});
  const [columns, setColumns] = useState<Record<number, ColumnRoles>>({});
  const [error, setError] = useState<string>();
  const only = entries.length === 1 ? entries[0] : undefined;
  const read = entries.filter(({ document }) => document);
  const documents = [...new Set(read.map(({ document }) => document!))];

  async function save(): Promise<void> {
    const outcomes: Outcome[] = [];
    for (const [table, roles] of Object.entries(columns)) {
      outcomes.push(await library.correctColumns(documents[0], Number(table), roles));
    }
    if (Object.keys(facts).length > 0) {
      outcomes.push(await library.correctFacts(documents, facts.show ? { ...facts, show: facts.show.trim() } : facts));
    }
    const failed = outcomes.find((outcome) => !outcome.ok);
    if (failed) setError(failed.message);
    else onClose();
  }

  return (
    <Dialog
      title={only ? fileName(only.path) : `Edit ${count(read.length, 'file')}`}
      wide={read.length > 0}
      onClose={onClose}
      action={read.length > 0 ? { label: 'Save', run: save } : undefined}
    >
      {only ? (
        <About entry={only} />
      ) : (
        <p className="faint">What you change here is set on every one of them. The rest stays as it is.</p>
      )}
      {read.length > 0 && <FactFields entries={read} shows={shows} change={facts} onChange={setFacts} />}
      {only?.tables.map((table, position) => (
        <ColumnFields
          key={table.number}
          table={table}
          open={position === 0}
          roles={columns[table.number] ?? table.roles}
          onChange={(roles) => setColumns({ ...columns, [table.number]: roles })}
        />
      ))}
      {error && <Callout tone="bad">{error}</Callout>}
    </Dialog>
  );
}
