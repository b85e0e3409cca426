import { ChevronLeft, ChevronRight, Minus, Plus, RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, IconButton } from '../parts/Button.tsx';
import { formatNumber } from '../parts/wording.ts';
import { useKeys } from './use-keys.ts';
import { ZOOMS } from './zoom.ts';

interface PageToolsProps {
  page: number;
  pages: number;
  zoom: number;
  onPage: (page: number) => void;
  onZoom: (zoom: number) => void;
  onRotate: () => void;
}

/** Turns pages, zooms and rotates. It floats over the foot of the page. */
export function PageTools({ page, pages, zoom, onPage, onZoom, onRotate }: PageToolsProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  const turnTo = (wanted: number): void => {
    setTyped(undefined);
    onPage(Math.min(Math.max(wanted, 1), pages));
  };
  const [back, forward] = [() => turnTo(page - 1), () => turnTo(page + 1)];
  const closer = (): void => onZoom(ZOOMS.find((step) => step > zoom) ?? zoom);
  const farther = (): void => onZoom(ZOOMS.findLast((step) => step < zoom) ?? zoom);
  const fit = (): void => onZoom(1);
  useKeys({ PageUp: back, PageDown: forward, '+': closer, '=': closer, '-': farther, '0': fit, r: onRotate });

  return (
    <div className="page-tools">
      {pages > 1 && (
        <div className="viewer-group">
          <IconButton size="small" icon={ChevronLeft} label="Previous page (Page Up)" onClick={back} />
          <input
            aria-label="Page"
            inputMode="numeric"
            value={typed ?? page}
            style={{ width: `${String(pages).length + 2}ch` }}
            onFocus={({ target }) => target.select()}
            onChange={({ target }) => setTyped(target.value)}
            onKeyDown={({ key }) => key === 'Enter' && turnTo(parseInt(typed ?? '', 10) || page)}
            onBlur={() => setTyped(undefined)}
          />
          <span>of {formatNumber(pages)}</span>
          <IconButton size="small" icon={ChevronRight} label="Next page (Page Down)" onClick={forward} />
        </div>
      )}
      <div className="viewer-group">
        <IconButton size="small" icon={Minus} label="Zoom out (-)" onClick={farther} />
        <Button size="small" variant="quiet" title="Fit to width (0)" onClick={fit}>
          {zoom === 1 ? 'Fit' : `${zoom}×`}
        </Button>
        <IconButton size="small" icon={Plus} label="Zoom in (+)" onClick={closer} />
        <IconButton size="small" icon={RotateCw} label="Rotate (R)" onClick={onRotate} />
      </div>
    </div>
  );
}
