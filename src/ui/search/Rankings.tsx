import { useLayoutEffect, useRef, useState, type ReactElement } from 'react';
import type { SearchResults } from '../../search/types.ts';
import { useStatusOf } from '../library-context.ts';
import { Segmented } from '../parts/Segmented.tsx';
import { percent } from '../parts/status-words.ts';
import { count } from '../parts/wording.ts';
import { RANKINGS, Ranking, type RankingName } from './Ranking.tsx';
import { RerankSwitch } from './RerankSwitch.tsx';
import { UnreadableNote } from './UnreadableNote.tsx';
import './rankings.css';

const CHOICES = Object.entries(RANKINGS).map(([value, { title }]) => ({ value: value as RankingName, label: title }));

/** Marks the pointed hit in every ranking. It is done on the elements, so that pointing renders nothing. */
function point(rankings: Element | null, at?: EventTarget): void {
  const key = (at as Element | undefined)?.closest<HTMLElement>('.hit')?.dataset.key;
  for (const hit of rankings?.querySelectorAll<HTMLElement>('.hit') ?? []) {
    hit.toggleAttribute('data-pointed', hit.dataset.key === key);
  }
}

function MeaningNote({ results: { meaning, vector } }: { results: SearchResults }): ReactElement | undefined {
  const note = useStatusOf(({ model, embedded, passages }) => {
    if (model.backend === 'unavailable') return 'The model did not start, so this search is by keyword only.';
    if (model.backend === 'loading') return 'The model is starting. Keyword results come first.';
    if (meaning === 'unreadable') return 'The model cannot read this language, so the best matches are by keyword.';
    if (meaning === 'on' && embedded < passages)
      return `Still being prepared: ${percent(embedded, passages)} so far. Keywords already cover everything.`;
    return vector.length === 0 ? 'There is nothing to compare by meaning.' : undefined;
  });
  return note ? <p className="ranking-note">{note}</p> : undefined;
}

export function Rankings({ results }: { results: SearchResults }): ReactElement {
  const [chosen, setChosen] = useState<RankingName>('best');
  const element = useRef<HTMLDivElement>(null);
  // New results reuse the rows, and with them any mark.
  useLayoutEffect(() => point(element.current, document.activeElement ?? undefined), [results]);
  return (
    <div
      className="rankings"
      data-chosen={chosen}
      ref={element}
      onPointerMove={({ target }) => point(element.current, target)}
      onFocus={({ target }) => point(element.current, target)}
      onPointerLeave={() => point(element.current)}
      onBlur={() => point(element.current)}
    >
      <Segmented label="Ranking to show" choices={CHOICES} value={chosen} onChange={setChosen} />
      <Ranking name="best" hits={results.best} aside={<RerankSwitch label="Re-rank" assumed={results.reranked} />}>
        {results.best.every((hit) => hit.weak) && results.answer?.kind !== 'none' && (
          <div className="ranking-note">
            <strong>Nothing in the files matches this well.</strong>
            <UnreadableNote />
          </div>
        )}
      </Ranking>
      <Ranking name="keyword" hits={results.keyword} aside={count(results.matches, 'match', 'matches')}>
        {results.keyword.length === 0 && <p className="ranking-note">No passage has these words.</p>}
      </Ranking>
      <Ranking name="vector" hits={results.vector}>
        <MeaningNote results={results} />
      </Ranking>
    </div>
  );
}
