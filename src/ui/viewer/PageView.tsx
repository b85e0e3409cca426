import { useEffect, useLayoutEffect, useMemo, useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { Passage } from '../../passages/types.ts';
import { library } from '../library-context.ts';
import { Callout, Spinner } from '../parts/Feedback.tsx';
import { OcrBadge } from '../parts/OcrBadge.tsx';
import { centreOf, focusOf, highlightsOf } from './highlights.ts';
import { Highlights, TextLayer } from './Overlay.tsx';
import { PageTools } from './PageTools.tsx';
import { isSought, type Target } from './target.ts';
import { useDrawnPage } from './use-drawn-page.ts';
import { useViewport } from './use-viewport.ts';
import { zoomFor } from './zoom.ts';
import './page-view.css';

interface PageViewProps {
  target: Target;
  pages: number;
  isPlan: boolean;
  tools: ReactNode;
}

/** Where the target led, and where the person has gone since. */
interface Position {
  passage?: Passage;
  page: number;
  /** Until it is chosen, the zoom follows the target. */
  zoom?: number;
  /** Clockwise quarter turns, for a page that was scanned on its side or its head. */
  turns: number;
}

/** The real page, with its matches highlighted. Only the page in view is ever drawn. */
export function PageView({ target, pages, isPlan, tools }: PageViewProps): ReactElement {
  const { document, ordinal, visit } = target;
  const [scroller, sheet, canvas] = [
    useRef<HTMLDivElement>(null),
    useRef<HTMLDivElement>(null),
    useRef<HTMLCanvasElement>(null),
  ];
  const [position, setPosition] = useState<Position>();
  useEffect(() => {
    let wanted = true;
    void library.passages(document, ordinal, 1, '').then(([found]) => {
      const passage: Passage | undefined = found?.passage;
      if (wanted) setPosition({ passage, page: passage?.place.page ?? 1, turns: 0 });
    });
    return () => void (wanted = false);
  }, [document, ordinal, visit]);

  const { width, centreOn } = useViewport(scroller, sheet);
  const [pixels, setPixels] = useState(0);
  const shown = useDrawnPage(canvas, target, position?.page, pixels);
  const drawn = shown && 'words' in shown ? shown : undefined;
  const passage = drawn && position?.passage?.place.page === drawn.page ? position.passage : undefined;
  const sought = isSought(target, ordinal) ? passage?.text : undefined;
  const highlights = useMemo(() => highlightsOf(drawn?.words ?? [], sought), [drawn, sought]);
  const focus = focusOf(highlights);
  const turns = position?.turns ?? 0;
  const shape = drawn ? drawn.height / drawn.width : 1;
  const fitted = turns % 2 ? { width: width / shape, height: width } : { width, height: width * shape };
  const zoom = position?.zoom ?? (focus ? zoomFor(focus, fitted, isPlan) : 1);
  const size = { width: fitted.width * zoom, height: fitted.height * zoom };
  const sharp = Math.round(size.width * devicePixelRatio);
  if (sharp !== pixels) setPixels(sharp);

  const [x, y] = focus ? centreOf(focus, turns) : [0.5, 0];
  useLayoutEffect(() => centreOn(x, y), [centreOn, x, y, drawn?.page, passage]);

  return (
    <>
      <div className="viewer-tools">
        {tools}
        {passage?.place.ocr && <OcrBadge />}
      </div>
      <div className="page-view">
        <div
          ref={scroller}
          className="viewer-scroller"
          role="document"
          aria-label={`Page ${shown?.page ?? ''}`}
          tabIndex={0}
        >
          {!shown && <Spinner />}
          {shown && 'error' in shown && <Callout tone="bad">{shown.error}</Callout>}
          <div
            ref={sheet}
            className="page-sheet"
            data-page={drawn?.page}
            hidden={!drawn}
            style={turns % 2 ? { width: size.height, height: size.width } : size}
          >
            <div style={{ ...size, rotate: `${90 * turns}deg` }}>
              <canvas ref={canvas} />
              <Highlights key={visit} highlights={highlights} focus={focus} />
              {drawn && <TextLayer words={drawn.words} width={drawn.width} height={drawn.height} />}
            </div>
          </div>
        </div>
        {position && (
          <PageTools
            page={position.page}
            pages={pages}
            zoom={zoom}
            onPage={(page) => setPosition({ ...position, page })}
            onZoom={(chosen) => setPosition({ ...position, zoom: chosen })}
            onRotate={() => setPosition({ ...position, turns: (turns + 1) % 4 })}
          />
        )}
      </div>
    </>
  );
}
