import type { ReactElement } from 'react';
import type { QueryResult, Ranking } from '../../evaluate/types.ts';
import { Badge } from '../parts/Feedback.tsx';
import { RANKING_NAMES } from './words.ts';

/** The rankings that were measured, and the one that leads the search screen. */
export interface Compared {
  rankings: Ranking[];
  inUse: Ranking;
}

const BANDS = [
  { band: 'first', name: 'First', holds: (rank?: number) => rank === 1 },
  { band: 'near', name: 'Second to tenth', holds: (rank?: number) => rank !== undefined && rank > 1 },
  { band: 'missed', name: 'Not in the top ten', holds: (rank?: number) => rank === undefined },
];

export function PlacesChart({ results, rankings, inUse }: Compared & { results: QueryResult[] }): ReactElement {
  return (
    <figure className="evaluation-chart">
      <figcaption>
        <h3>Where the right answer came</h3>
        {BANDS.map(({ band, name }) => (
          <span key={band} className="faint">
            <i data-band={band} /> {name}
          </span>
        ))}
      </figcaption>
      {rankings.map((ranking) => {
        const counts = BANDS.map((each) => ({
          ...each,
          queries: results.filter(({ ranks }) => each.holds(ranks[ranking])).length,
        }));
        return (
          <div key={ranking} className="evaluation-bar">
            <span data-leading={ranking === inUse}>
              {RANKING_NAMES[ranking]} {ranking === inUse && <Badge tone="accent">In use</Badge>}
            </span>
            <div role="img" aria-label={counts.map(({ name, queries }) => `${name}: ${queries}`).join(', ')}>
              {counts
                .filter(({ queries }) => queries > 0)
                .map(({ band, queries }) => (
                  <span key={band} data-band={band} style={{ flexGrow: queries }}>
                    {queries}
                  </span>
                ))}
            </div>
          </div>
        );
      })}
    </figure>
  );
}
