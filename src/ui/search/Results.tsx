import { memo, type ReactElement } from 'react';
import type { SearchResults } from '../../search/types.ts';
import { AnswerCard } from './answer/AnswerCard.tsx';
import { Facets } from './Facets.tsx';
import { Rankings } from './Rankings.tsx';
import { Reading } from './Reading.tsx';
import { ResultsContext } from './results-context.ts';

interface ResultsProps {
  results: SearchResults;
  customerView: boolean;
}

export const Results = memo(function Results({ results, customerView }: ResultsProps): ReactElement {
  return (
    <ResultsContext value={{ query: results.query, customerView }}>
      <Reading results={results} />
      {results.answer && (
        <AnswerCard answer={results.answer} aboutStand={results.chips.some(({ kind }) => kind === 'stand')} />
      )}
      <Facets results={results} />
      <Rankings results={results} />
    </ResultsContext>
  );
});
