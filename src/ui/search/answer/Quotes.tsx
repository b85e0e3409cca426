import type { ReactElement } from 'react';
import type { Quote } from '../../../search/types.ts';
import { MarkedText } from '../../parts/MarkedText.tsx';
import { SourceLink } from './links.tsx';

/** The first quote in full, and the sources of the others. `leading` when the first is the answer itself. */
export function Quotes({ quotes: [first, ...others], leading }: { quotes: Quote[]; leading: boolean }): ReactElement {
  const listed = leading || !first ? others : [first, ...others];
  return (
    <>
      {leading && first && (
        <div>
          <blockquote className="answer-quote" dir="auto">
            <MarkedText value={first.snippet} />
          </blockquote>
          <SourceLink source={first.source} />
        </div>
      )}
      {listed.length > 0 && (
        <div className="answer-more">
          <span>Also in</span>
          {listed.map(({ source }, position) => (
            <SourceLink key={position} source={source} />
          ))}
        </div>
      )}
    </>
  );
}
