import type { ReactElement } from 'react';
import type { Quote } from '../../../search/types.ts';
import { MarkedText } from '../../parts/MarkedText.tsx';
import { SourceLink } from './links.tsx';
import { SourceList } from './SourceList.tsx';

/** The sources of some quotes. With `leading`, the first is the answer itself and is shown in full. */
export function Quotes({ quotes, leading }: { quotes: Quote[]; leading: boolean }): ReactElement {
  const first = leading ? quotes.at(0) : undefined;
  return (
    <>
      {first && (
        <div>
          <blockquote className="answer-quote" dir="auto">
            <MarkedText value={first.snippet} />
          </blockquote>
          <SourceLink source={first.source} />
        </div>
      )}
      <SourceList label="Also in" sources={quotes.slice(first ? 1 : 0).map(({ source }) => source)} />
    </>
  );
}
