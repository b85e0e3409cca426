import { FileX } from 'lucide-react';
import { useCallback, useState, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import type { Source } from '../../search/types.ts';
import { library, useLibraryValue } from '../library-context.ts';
import { EmptyState } from '../parts/Feedback.tsx';
import { Segmented } from '../parts/Segmented.tsx';
import { GridView } from './GridView.tsx';
import { MatchStepper } from './MatchStepper.tsx';
import { PageView } from './PageView.tsx';
import type { Target } from './target.ts';
import { TextView } from './TextView.tsx';

const FORMS = [
  { value: 'page' as const, label: 'Page' },
  { value: 'text' as const, label: 'Text' },
];

/** Enough passages to get past a sheet's title and notes. */
const NEARBY = 10;

async function lookInto(
  document: string,
  ordinal: number,
  query: string,
): Promise<{ entry?: Entry; matches: number[]; isSheet: boolean }> {
  const [entry, matches, nearby] = await Promise.all([
    library.entry(document),
    library.matchesIn(document, query),
    library.passages(document, ordinal, NEARBY, ''),
  ]);
  return { entry, matches, isSheet: nearby.some(({ passage }) => passage.place.row !== undefined) };
}

/** Shows a file as pages, a grid or text, whichever suits it. */
export function Contents({ source, query }: { source: Source; query: string }): ReactElement | undefined {
  const { document } = source;
  const read = useCallback(() => lookInto(document, source.ordinal, query), [document, source.ordinal, query]);
  const found = useLibraryValue(read);
  const [ordinal, setOrdinal] = useState(source.ordinal);
  const [visit, setVisit] = useState(0);
  const [form, setForm] = useState<'page' | 'text'>('page');
  if (!found) return undefined;
  const { entry, matches, isSheet } = found;
  if (!entry) return <EmptyState icon={FileX} title="This file is no longer in the library" />;

  const target: Target = { document, query, ordinal, visit, passages: entry.passages };
  const goTo = (next: number): void => {
    setOrdinal(next);
    setVisit(visit + 1);
  };
  const tools = (
    <>
      {query && <MatchStepper matches={matches} ordinal={ordinal} onStep={goTo} />}
      {entry.pages !== undefined && <Segmented label="Show as" choices={FORMS} value={form} onChange={setForm} />}
    </>
  );
  if (entry.pages !== undefined && form === 'page') {
    return <PageView target={target} pages={entry.pages} isPlan={source.type === 'floor plan'} tools={tools} />;
  }
  const View = isSheet ? GridView : TextView;
  // Keyed, since OCR adds passages to a file while it is open, which renumbers those that were loaded.
  return (
    <>
      <div className="viewer-tools">{tools}</div>
      <View key={entry.passages} target={target} />
    </>
  );
}
