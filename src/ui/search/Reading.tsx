import { EyeOff, X } from 'lucide-react';
import { use, type ReactElement } from 'react';
import type { SearchResults } from '../../search/types.ts';
import { Badge } from '../parts/Feedback.tsx';
import { formatNumber } from '../parts/wording.ts';
import { runQuery } from './focus.ts';
import { Offers } from './Offers.tsx';
import { ResultsContext } from './results-context.ts';

const MOST_SYNONYMS = 4;

/** How the question was read, and what else it might have meant. */
export function Reading({ results }: { results: SearchResults }): ReactElement {
  const { customerView } = use(ResultsContext);
  const inAnswer = results.answer?.kind === 'company' ? results.answer.similar.map(({ label }) => label) : [];
  const suggestions = results.suggestions.filter(({ label }) => !inAnswer.includes(label));
  return (
    <div className="reading">
      {customerView && (
        <Badge tone="accent">
          <EyeOff aria-hidden /> Customer view
        </Badge>
      )}
      {results.chips.map(({ kind, label, hides, without }, position) => (
        <button key={position} type="button" className="chip" data-kind={kind} onClick={() => runQuery(without)}>
          <span className="visually-hidden">Remove </span>
          <span className="chip-kind">{kind}</span> {label}
          {Boolean(hides) && <span className="chip-hides"> hides {formatNumber(hides!)}</span>}
          <X aria-hidden />
        </button>
      ))}
      {results.corrections.map(({ typed, used }, position) => (
        <p key={position}>
          No “{typed}” in the files: showing <strong>{used}</strong>
        </p>
      ))}
      {results.synonyms.map(({ typed, used }, position) => (
        <p key={position} title={used.join(', ')}>
          “{typed}” also finds <strong>{used.slice(0, MOST_SYNONYMS).join(', ')}</strong>
          {used.length > MOST_SYNONYMS && ` and ${used.length - MOST_SYNONYMS} more`}
        </p>
      ))}
      {!customerView && <Offers label="Suggestions" offers={suggestions} />}
    </div>
  );
}
