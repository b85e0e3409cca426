import { useState, type ReactElement } from 'react';
import { DEPTH } from '../../evaluate/metrics.ts';
import { QUERY_KINDS, type QueryResult, type Ranking } from '../../evaluate/types.ts';
import { Badge, ToneIcon } from '../parts/Feedback.tsx';
import { Fold } from '../parts/Fold.tsx';
import { Segmented } from '../parts/Segmented.tsx';
import { LongList } from './LongList.tsx';
import type { Compared } from './PlacesChart.tsx';
import { QueryLine } from './QueryList.tsx';
import { KIND_NAMES, outOf, RANKING_NAMES } from './words.ts';

/** The queries whose right answer did not come first, by kind, the worst first. */
export function Misses({ results, rankings, inUse }: Compared & { results: QueryResult[] }): ReactElement {
  const [chosen, choose] = useState<Ranking>();
  const ranking = rankings.find((each) => each === chosen) ?? inUse;
  const placeOf = ({ ranks }: QueryResult): number => ranks[ranking] ?? DEPTH + 1;
  const groups = QUERY_KINDS.map((kind) => ({ kind, asked: results.filter((result) => result.kind === kind) }));

  return (
    <Fold title="Misses, by kind of query" open>
      <div>
        <Segmented
          label="Misses of"
          choices={rankings.map((value) => ({ value, label: RANKING_NAMES[value] }))}
          value={ranking}
          onChange={choose}
        />
      </div>
      {groups
        .filter(({ asked }) => asked.length > 0)
        .map(({ kind, asked }) => {
          const missed = asked.filter((result) => placeOf(result) > 1).sort((a, b) => placeOf(b) - placeOf(a));
          return missed.length === 0 ? (
            <p key={kind} className="evaluation-clear">
              <ToneIcon tone="good" />
              {KIND_NAMES[kind]}: {outOf(asked.length, asked.length)} came first
            </p>
          ) : (
            <Fold key={kind} title={`${KIND_NAMES[kind]}: ${outOf(missed.length, asked.length)} did not come first`}>
              <LongList
                items={missed}
                show={(result) => (
                  <QueryLine labelled={result}>
                    {placeOf(result) > DEPTH ? (
                      <Badge tone="bad">Not in the top ten</Badge>
                    ) : (
                      <Badge tone="warn">Place {placeOf(result)}</Badge>
                    )}
                  </QueryLine>
                )}
              />
            </Fold>
          );
        })}
    </Fold>
  );
}
