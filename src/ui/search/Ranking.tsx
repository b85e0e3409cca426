import { use, useState, type ReactElement, type ReactNode } from 'react';
import type { Hit } from '../../search/types.ts';
import { count } from '../parts/wording.ts';
import { HitRow } from './HitRow.tsx';
import { ResultsContext } from './results-context.ts';

export const RANKINGS = {
  best: { title: 'Best matches', term: 'fused' },
  keyword: { title: 'Keyword', term: 'BM25' },
  vector: { title: 'Meaning', term: 'vector' },
};
export type RankingName = keyof typeof RANKINGS;

const FIRST_SHOWN = 20;

interface RankingProps {
  name: RankingName;
  hits: Hit[];
  aside?: ReactNode;
  /** Notes, shown above the hits. */
  children: ReactNode;
}

export function Ranking({ name, hits, aside, children }: RankingProps): ReactElement {
  const { title, term } = RANKINGS[name];
  const { query } = use(ResultsContext);
  const [expandedFor, setExpandedFor] = useState<string>();
  const visible = hits.filter((hit) => !hit.hidden);
  const shown = expandedFor === query ? visible : visible.slice(0, FIRST_SHOWN);
  // Keyed by position: refilling a row's elements is faster than building new ones.
  const rows = shown.map((hit, position) => <HitRow key={position} hit={hit} ranking={name} first={position === 0} />);
  const firstWeak = name === 'best' ? shown.findIndex((hit) => hit.weak) : -1;
  if (firstWeak >= 0) {
    rows.splice(
      firstWeak,
      0,
      <li key="divider" className="divider">
        Weaker matches
      </li>,
    );
  }

  return (
    <div className="ranking" data-ranking={name}>
      <div className="ranking-head">
        <h2>
          {title} <span>({term})</span>
        </h2>
        {aside}
      </div>
      {children}
      <ol role="list" aria-label={`${title} (${term})`} data-stops>
        {rows}
      </ol>
      {visible.length < hits.length && (
        <p className="ranking-note">{count(hits.length - visible.length, 'hit')} hidden in customer view</p>
      )}
      {shown.length < visible.length && (
        <button type="button" className="link ranking-note" onClick={() => setExpandedFor(query)}>
          Show {visible.length - shown.length} more
        </button>
      )}
    </div>
  );
}
