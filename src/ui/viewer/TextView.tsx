import { useRef, type ReactElement } from 'react';
import type { MarkedPassage } from '../../library/api.ts';
import type { Marked } from '../../search/types.ts';
import { MarkedText } from '../parts/MarkedText.tsx';
import { OcrBadge } from '../parts/OcrBadge.tsx';
import { capitalise, describePlace } from '../parts/wording.ts';
import { linesOf } from './lines.ts';
import { isSought, type Target } from './target.ts';
import { usePassages } from './use-passages.ts';
import './text-view.css';

const USUAL_HEIGHT = 140;

/** A document as clean text, under its headings. */
export function TextView({ target }: { target: Target }): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const { items, height, measure, at } = usePassages(target, scroller, USUAL_HEIGHT);
  return (
    <div ref={scroller} className="viewer-scroller text-view" role="document" aria-label="Text" tabIndex={0}>
      <div style={{ height }}>
        {items.map(({ index, start }) => {
          const marked = at(index);
          return (
            <div key={index} ref={measure} data-index={index} style={{ translate: `0 ${start}px` }}>
              {marked ? (
                <PassageText marked={marked} before={at(index - 1)} current={isSought(target, index)} />
              ) : (
                <div style={{ height: USUAL_HEIGHT }} />
              )}
            </div>
          );
        })}
      </div>
    </div>
  );
}

interface PassageTextProps {
  marked: MarkedPassage;
  /** The place, heading and column headings are shown only where they differ from this passage's. */
  before?: MarkedPassage;
  current: boolean;
}

function PassageText({ marked: { passage, heading, text, cells }, before, current }: PassageTextProps): ReactElement {
  const placeOf = (shown?: MarkedPassage['passage']): string => describePlace({ ...shown?.place, row: undefined });
  const place = placeOf(passage);
  const { ocr } = passage.place;
  const table = passage.row?.table;
  const startsTable = table && table.number !== before?.passage.row?.table.number && table.headings.some(Boolean);
  return (
    <>
      {place && (place !== placeOf(before?.passage) || ocr !== before?.passage.place.ocr) && (
        <p className="divider">
          {capitalise(place)} {ocr && <OcrBadge />}
        </p>
      )}
      {heading && heading.text !== before?.heading?.text && (
        <h2 dir="auto">
          <MarkedText value={heading} />
        </h2>
      )}
      {startsTable && (
        <div className="text-row" data-headings>
          {pieces(table.headings.map((title) => ({ text: title, marks: [] })))}
        </div>
      )}
      <div className={cells ? 'text-row' : 'text-prose'} aria-current={current || undefined}>
        {pieces(cells ?? linesOf(text))}
      </div>
    </>
  );
}

function pieces(texts: Marked[]): ReactElement[] {
  return texts.map((text, index) => (
    <p key={index} dir="auto">
      <MarkedText value={text} />
    </p>
  ));
}
