import { useState, type ReactElement } from 'react';
import type { SearchResults } from '../../search/types.ts';
import { capitalise } from '../parts/wording.ts';
import { Offers } from './Offers.tsx';

const FIRST_SHOWN = 3;

/** A fact that all matches share narrows nothing, and is left out. */
export function Facets({ results }: { results: SearchResults }): ReactElement | undefined {
  const [all, setAll] = useState(false);
  const groups = Object.entries(results.facets).filter(([, facets]) => facets.length > 1);
  if (groups.length === 0) return undefined;
  return (
    <div className="facets">
      {groups.map(([name, facets]) => (
        <Offers key={name} label={capitalise(name)} offers={all ? facets : facets.slice(0, FIRST_SHOWN)} />
      ))}
      {groups.some(([, facets]) => facets.length > FIRST_SHOWN) && (
        <button type="button" className="link" aria-expanded={all} onClick={() => setAll(!all)}>
          {all ? 'Fewer filters' : 'More filters'}
        </button>
      )}
    </div>
  );
}
