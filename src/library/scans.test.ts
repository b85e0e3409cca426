import { describe, expect, it, vi } from 'vitest';
import { makePdf } from '../read/fixtures/pdf.ts';
import { never, Profile } from './testing/profile.ts';

const scan = (sheet) => sheet.picture(0, 0, 595, 842);
const typed = (sheet) => sheet.text('The typed cover page of the Fabritech booking file.', 50, 100);
const WORDS = ['', 'cover', 'quillon', 'harbottle', 'tansy'];
const BOX = { x: 0, y: 0, width: 0.1, height: 0.1 };

/** Stands in for the OCR engine and the canvas, which the browser tests run. `before` may hold or break a page. */
function scanner(before = () => undefined) {
  const recognise = vi.fn(async (page, die) => {
    await before(page, die);
    const blocks = [{ kind: 'paragraph', text: `Signed by ${WORDS[page]}.`, place: { page, ocr: true } }];
    return { page, blocks, words: ['Signed', 'by', WORDS[page]].map((text) => ({ text, box: BOX })) };
  });
  const draw = () => ({ image: new ArrayBuffer(0), width: 595, height: 842, words: [{ text: 'Header', box: BOX }] });
  const pages = () => recognise.mock.calls.map(([page]) => page).sort();
  return { pages, reader: (_, die) => ({ recognise: (page) => recognise(page, die), draw }) };
}

describe('scanned pages', async () => {
  const files = { 'file.pdf': await makePdf(typed, scan, scan, scan) };

  it('are recognised after the typed ones are searchable, and resume at the page where a crash stopped them', async () => {
    const profile = new Profile();
    const tab = await profile.open(scanner((page) => page === 4 && never()));
    await tab.drop(files);
    expect([tab.status.phase, await tab.find('typed cover')]).toEqual(['finishing', ['file.pdf']]);
    await vi.waitFor(() => expect(tab.status.work).toMatchObject({ step: 'ocr', done: 2, total: 3 }), 20_000);
    tab.kill();

    const resumed = scanner();
    const next = await profile.settled(resumed);
    expect([resumed.pages(), next.read, next.status.phase]).toEqual([[4], [], 'ready']);
    const [hit] = (await next.api.search({ query: 'harbottle' })).keyword;
    expect(hit.source.place).toMatchObject({ page: 3, ocr: true });
    expect(next.api.entries()).toMatchObject([{ pagesAwaitingOcr: 0, gaps: [] }]);
  });

  it('become searchable in a file that had no text at all when the library was opened', async () => {
    const profile = new Profile();
    const first = await profile.open(scanner(never));
    await first.drop({ 'scans.pdf': await makePdf(scan, scan, scan) });
    await first.drop({ 'typed.txt': 'Doors open at nine.' });
    first.kill();
    const tab = await profile.open(scanner());
    await tab.add({ 'later.txt': 'Sandwiches at noon.' });
    const found = await Promise.all(['harbottle', 'quillon', 'doors', 'sandwiches'].map((word) => tab.find(word)));
    expect(found).toEqual([['scans.pdf'], ['scans.pdf'], ['typed.txt'], ['later.txt']]);
  });

  it('list a page that kills the engine as a gap, and take it on Try again', async () => {
    const tab = await new Profile().open(scanner((page, die) => page === 3 && die()));
    await tab.add(files);
    expect(tab.api.entries()).toMatchObject([{ state: 'searchable', gaps: [{ page: 3 }] }]);
    expect([tab.status.unreadable, await tab.find('tansy')]).toEqual([1, ['file.pdf']]);

    const mended = scanner();
    const next = await tab.profile.settled(mended);
    tab.kill();
    await next.api.retry(next.id('file.pdf'));
    await next.settle();
    expect([mended.pages(), next.status.unreadable, await next.find('harbottle')]).toEqual([[3], 0, ['file.pdf']]);
  });

  it('are drawn with their recognised words, and the query’s marked', async () => {
    const tab = await new Profile().open(scanner());
    await tab.add(files);
    const { value } = await tab.api.drawPage(tab.api.entries()[0].document, 2, 800, 'quillon');
    expect(value.words.map(({ text, mark }) => (mark ? `[${text}]` : text)).join(' ')).toBe(
      'Header Signed by [quillon]',
    );
  });
});
