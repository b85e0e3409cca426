import { App, file, type MadeFile } from '../../app.ts';
import { Writer } from '../corpus.ts';
import type { Figure } from '../figures.ts';
import { APP, type Rig, STOCK } from '../rig.ts';
import { pdfOf } from '../samples.ts';
import { drop, timeKeystroke } from '../stopwatch.ts';

const SECTIONS_IN_A_PDF = 24;
/** A person takes this long to pick their files, and each contender may use that time. */
const CHOOSING_MS = 5000;

function madePdfs(rig: Rig, passages: number): Promise<MadeFile[]> {
  const writer = new Writer(rig.vocabulary, 3);
  return Promise.all(
    Array.from({ length: Math.ceil(passages / SECTIONS_IN_A_PDF) }, async (_, number) =>
      file(`report ${number}.pdf`, await pdfOf(writer.sections(SECTIONS_IN_A_PDF))),
    ),
  );
}

export async function* ingest(rig: Rig, passages: number, given: string[]): AsyncGenerator<Figure> {
  const real = given.filter((name) => /\.pdf$/i.test(name));
  const pdfs = real.length > 0 ? real : await madePdfs(rig, passages);
  const label = `${pdfs.length} ${real.length > 0 ? 'real' : 'generated'} PDFs, from drop to`;

  const time = (profile: string, address: string): Promise<{ searchable: number; ready: number }> =>
    rig.visit(`${profile}-${passages}`, address, async (page) => {
      await page.waitForTimeout(CHOOSING_MS);
      const dropped = await drop(page, pdfs);
      const times = { searchable: await dropped.searchable(), ready: await dropped.ready() };
      if ((await new App(page).count('passages')) === 0) throw new Error(`${profile} read nothing.`);
      if (address === APP) await timeKeystroke(page, 'visitors', '[aria-label*=vector] [data-file]');
      return times;
    });

  const ours = await time('ingest', APP);
  const words = await time('stock-words', `${STOCK}?no-vectors`);
  yield {
    work: `${label} searchable`,
    ours: ours.searchable,
    peer: { name: 'stock', value: words.ready },
    target: 2.5,
  };
  const peer = { name: 'stock', value: (await time('stock-vectors', STOCK)).ready };
  yield { work: `${label} fully embedded`, ours: ours.ready, peer, target: 3 };
}
