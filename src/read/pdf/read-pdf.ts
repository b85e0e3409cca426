import { Unreadable } from '../failure.ts';
import { arrange } from '../layout/arrange.ts';
import { turned, widthOf } from '../layout/geometry.ts';
import { toBlocks } from '../layout/to-blocks.ts';
import type { Draft, Rect } from '../layout/types.ts';
import { LIMITS } from '../limits.ts';
import type { Block, Reading } from '../types.ts';
import { overlaysOf, type Overlay } from './annotations.ts';
import { DamagedPage, openPdf, type PdfPage } from './document.ts';
import { edgesOf } from './drawings.ts';
import { looksScanned } from './scans.ts';
import { byAngle, textOf, uprightRuns } from './page-text.ts';

interface PageContent {
  drafts: Draft[];
  overlays: Overlay[];
  state: 'read' | 'scanned' | 'damaged';
}

export async function readPdf(bytes: Uint8Array, password?: string): Promise<Reading> {
  const document = await openPdf(bytes, password);
  const pages: PageContent[] = [];
  try {
    if (document.pageCount > LIMITS.pages) {
      const limit = LIMITS.pages.toLocaleString('en');
      throw new Unreadable('limit', `This PDF has more than the limit of ${limit} pages. Split it up.`);
    }
    for (let page = 1; page <= document.pageCount; page++) {
      try {
        pages.push(document.withPage(page, readPage));
      } catch (error) {
        if (!(error instanceof DamagedPage)) throw error;
        pages.push({ drafts: [], overlays: [], state: 'damaged' });
      }
    }
  } finally {
    document.close();
  }

  const numbers = (state: PageContent['state']): number[] =>
    pages.flatMap((page, at) => (page.state === state ? at + 1 : []));
  if (numbers('damaged').length === pages.length) throw new Error('No page of the PDF can be loaded');
  const drafts = pages.map((page) => page.drafts);
  return {
    blocks: toBlocks(drafts, (at) => ({ page: at + 1 })).flatMap((blocks, at) => [
      ...blocks,
      ...pages[at].overlays.map(({ text, part }): Block => ({
        kind: 'paragraph',
        text,
        place: { page: at + 1, part },
      })),
    ]),
    pages: pages.length,
    scannedPages: numbers('scanned'),
    gaps: numbers('damaged').map((page) => ({ page, reason: 'This page is damaged.' })),
  };
}

function readPage(page: PdfPage): PageContent {
  const { words, garbled } = textOf(page);
  let edges: Rect[] | undefined;
  const drafts = byAngle(words).flatMap(([angle, turnedWords]) => {
    let rules: Rect[] | undefined;
    const findRules = (): Rect[] =>
      (edges ??= edgesOf(page)).map((edge) => turned(edge, -angle)).filter((edge) => widthOf(edge) > 1);
    return arrange(turnedWords, turned(page.bounds, -angle), () => (rules ??= findRules()));
  });
  const overlays = overlaysOf(page, uprightRuns(words));
  return { drafts, overlays, state: garbled || looksScanned(page, words) ? 'scanned' : 'read' };
}
