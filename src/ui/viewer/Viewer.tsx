import { Download, FileX, X } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import type { Source } from '../../search/types.ts';
import { library, useLibraryValue } from '../library-context.ts';
import { IconButton } from '../parts/Button.tsx';
import { EmptyState } from '../parts/Feedback.tsx';
import { saveFile } from '../parts/save-file.ts';
import { Segmented } from '../parts/Segmented.tsx';
import { capitalise, describeEdition, joined } from '../parts/wording.ts';
import { toast } from '../toasts.ts';
import { GridView } from './GridView.tsx';
import { MatchStepper } from './MatchStepper.tsx';
import { PageView } from './PageView.tsx';
import type { Target } from './target.ts';
import { TextView } from './TextView.tsx';
import './viewer.css';

interface ViewerProps {
  source: Source;
  /** What to highlight. */
  query: string;
  onClose: () => void;
}

/** A file, opened at one of its passages. */
export function Viewer({ source, query, onClose }: ViewerProps): ReactElement {
  return (
    <section className="viewer" aria-label={`Viewer: ${source.file}`}>
      <header className="viewer-header">
        <div title={source.paths.join('\n')}>
          <h2 className="truncate">{source.file}</h2>
          <p className="faint truncate">
            {joined([source.type !== 'other' && capitalise(source.type), describeEdition(source), folderOf(source)])}
          </p>
        </div>
        <IconButton icon={Download} label="Save original" onClick={() => void saveOriginal(source)} />
        <IconButton icon={X} label="Close the viewer" onClick={onClose} />
      </header>
      <Contents key={`${source.document} ${source.ordinal} ${query}`} source={source} query={query} />
    </section>
  );
}

function folderOf({ paths: [path] }: Source): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}

async function saveOriginal({ document, file }: Source): Promise<void> {
  const original = await library.original(document);
  if (original.ok) saveFile(file, original.value);
  else toast(original.message, 'error');
}

const FORMS = [
  { value: 'page' as const, label: 'Page' },
  { value: 'text' as const, label: 'Text' },
];

function Contents({ source, query }: Omit<ViewerProps, 'onClose'>): ReactElement | undefined {
  const { document } = source;
  const read = useCallback(async (): Promise<{ entry?: Entry; matches: number[] }> => {
    const [entry, matches] = await Promise.all([library.entry(document), library.matchesIn(document, query)]);
    return { entry, matches };
  }, [document, query]);
  const found = useLibraryValue(read);
  const [ordinal, setOrdinal] = useState(source.ordinal);
  const [visit, setVisit] = useState(0);
  const [form, setForm] = useState<'page' | 'text'>('page');
  if (!found) return undefined;
  const { entry, matches } = found;
  if (!entry) return <EmptyState icon={FileX} title="This file is no longer in the library" />;

  const target: Target = { document, query, ordinal, visit, passages: entry.passages };
  const goTo = (next: number): void => {
    setOrdinal(next);
    setVisit(visit + 1);
  };
  const tools = (
    <>
      <MatchStepper matches={matches} ordinal={ordinal} onStep={goTo} />
      {entry.pages !== undefined && <Segmented label="Show as" choices={FORMS} value={form} onChange={setForm} />}
    </>
  );
  if (entry.pages !== undefined && form === 'page') {
    return <PageView target={target} pages={entry.pages} isPlan={source.type === 'floor plan'} tools={tools} />;
  }
  // OCR adds passages to a file while it is open, which renumbers those that were loaded.
  const View = source.place.row === undefined ? TextView : GridView;
  return (
    <>
      <div className="viewer-tools">{tools}</div>
      <View key={entry.passages} target={target} />
    </>
  );
}
