import { use, useState, type KeyboardEvent, type MouseEvent, type ReactElement } from 'react';
import type { Hit } from '../../search/types.ts';
import { openedStore, openSource } from '../opened-source.ts';
import { MarkedText } from '../parts/MarkedText.tsx';
import { OcrBadge } from '../parts/OcrBadge.tsx';
import { onDemand } from '../parts/on-demand.tsx';
import { count, describeEdition, describePlace, joined } from '../parts/wording.ts';
import { useStoreValue } from '../store.ts';
import { copyCited, hitText } from './citation.ts';
import type { RankingName } from './Ranking.tsx';
import { ResultsContext } from './results-context.ts';
import { describeHall } from './stand-words.ts';

const Why = onDemand(async () => (await import('./Why.tsx')).Why);

interface HitRowProps {
  hit: Hit;
  ranking: RankingName;
  /** Tab stops at a ranking's first hit; the arrow keys reach the others. */
  first: boolean;
}

export function HitRow({ hit, ranking, first }: HitRowProps): ReactElement {
  const { source, row, ranks, snippet } = hit;
  const { query, customerView } = use(ResultsContext);
  const [explainedFor, setExplainedFor] = useState<string>();
  const opened = useStoreValue(
    openedStore,
    (open) => open?.source.document === source.document && open.source.ordinal === source.ordinal,
  );
  const identity = `${hit.key} ${query}`;
  const explained = explainedFor === identity && !customerView;
  const title = row?.company?.text ? row.company : hit.heading;
  const edition = describeEdition(source);
  const explain = (): void => setExplainedFor(explained ? undefined : identity);
  const copy = (): void => void copyCited(hitText(hit), source);

  function onClick({ target, currentTarget }: MouseEvent): void {
    const selecting = getSelection()?.type === 'Range' && currentTarget.contains(getSelection()!.anchorNode);
    if (customerView || selecting || (target as Element).closest('.hit-actions, .why')) return;
    currentTarget.querySelector<HTMLElement>('[data-stop]')?.focus({ preventScroll: true });
    openSource(source, query);
  }

  function onKeyDown({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
    if (ctrlKey || metaKey || altKey) return;
    if (key.toLowerCase() === 'c') copy();
    if (key.toLowerCase() === 'w') explain();
  }

  return (
    <li
      className="hit"
      data-file={source.file}
      data-key={hit.key}
      data-weak={hit.weak || undefined}
      aria-current={opened || undefined}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      <span className="hit-rank">{ranks[ranking]}</span>
      <button type="button" className="hit-title" data-stop tabIndex={first ? 0 : -1}>
        {title ? <MarkedText value={title} /> : source.file}
        {row?.stand?.text && (
          <span className="hit-stand">
            {' '}
            <MarkedText value={row.stand} />
          </span>
        )}
        {row?.hall?.text && (
          <span className="hit-stand">
            {' '}
            {describeHall(row.hall.text) !== row.hall.text && 'Hall '}
            <MarkedText value={row.hall} />
          </span>
        )}
      </button>
      <p className="hit-snippet" dir="auto" data-brief={(row?.company && snippet.marks.length === 0) || undefined}>
        <MarkedText value={snippet} />
      </p>
      <p className="hit-source" title={source.paths.join('\n')}>
        {joined([
          title && source.file,
          describePlace(source.place),
          (ranking === 'best' || !title) && !source.file.includes(edition) && edition,
          source.paths.length > 1 && `also ${source.paths.slice(1).join(', ')}`,
        ])}{' '}
        {source.place.ocr && <OcrBadge />}
      </p>
      {ranking === 'best' && (
        <p className="hit-ranks">
          {hit.exact && <strong>Exact match · </strong>}
          {`Keyword ${ranks.keyword ? `#${ranks.keyword}` : '–'} · Meaning ${ranks.vector ? `#${ranks.vector}` : '–'}`}
          {hit.copies > 0 && ` · Same text in ${count(hit.copies, 'other place')}`}
        </p>
      )}
      {!customerView && (
        <div className="hit-actions">
          <button type="button" aria-expanded={explained} onClick={explain}>
            Why?
          </button>
          <button type="button" title="Copy with citation" onClick={copy}>
            Copy
          </button>
        </div>
      )}
      {explained && <Why hit={hit} query={query} />}
    </li>
  );
}
