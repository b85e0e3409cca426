import path from 'node:path';
import type { Page } from '@playwright/test';
import { App, file } from '../../app.ts';
import { standOf, Writer } from '../corpus.ts';
import { counted, type Figure, median } from '../figures.ts';
import { archiveOf } from '../material.ts';
import { APP, type Rig } from '../rig.ts';
import { pdfOf } from '../samples.ts';
import { drop, timeClick, timeKeystroke } from '../stopwatch.ts';

/** Enough for two shows, so that there is something to filter. */
const FEWEST_PASSAGES = 900;
const TRIES = 9;
const ADDED = 'added.pdf';

async function medianKeystroke(page: Page, query: (turn: number) => string, within: string): Promise<number> {
  const times = [];
  for (let turn = 0; turn < TRIES; turn++) times.push(await timeKeystroke(page, query(turn), within));
  return median(times);
}

async function* timeTasks(page: Page, rig: Rig): AsyncGenerator<[work: string, ms: number]> {
  const app = new App(page);
  const writer = new Writer(rig.vocabulary, 7);
  const [report] = archiveOf(rig, TRIES);
  const phrase = (turn: number): string => report.texts[turn].split(/\s/).slice(4, 7).join(' ');
  const common = (turn: number): string => rig.vocabulary.slice(100 + 2 * turn, 102 + 2 * turn).join(' ');

  await timeKeystroke(page, 'warming up');
  yield ['phrase query', await medianKeystroke(page, (turn) => `"${phrase(turn)}"`, '[data-file]')];
  yield ['filtered query', await medianKeystroke(page, (turn) => `${common(turn)} Boltex 2024`, '[data-file]')];
  yield [
    'answer card, stand',
    await medianKeystroke(page, (turn) => `who was on ${standOf(turn)}`, '[data-answer=found]'),
  ];
  yield ['answer card, company', await medianKeystroke(page, (turn) => writer.company(turn), '[data-answer=found]')];
  yield [
    'answer card, a whole hall',
    await medianKeystroke(page, (turn) => `hall ${1 + turn} 2024`, '[data-answer=found]'),
  ];
  yield ['query with facets', await medianKeystroke(page, (turn) => `${common(turn)} ltd`, '.facets')];

  const pdf = await pdfOf([{ heading: 'Zyxomma', text: 'Zyxomma moved to a corner.' }, ...writer.sections(23)]);
  const dropped = await drop(page, [file(ADDED, pdf)]);
  yield ['adding one PDF, to searchable', await dropped.searchable()];
  await dropped.ready();

  await app.search('zyxomma');
  yield ['opening a PDF in the viewer', await timeClick(app.hits().first(), '.page-sheet[data-page]')];
  await page.keyboard.press('Escape');
  await app.search(`"${phrase(0)}"`);
  yield ['opening a text in the viewer', await timeClick(app.hits().first(), '.text-view [aria-current]')];
  await page.keyboard.press('Escape');

  // One of the seeded files, whose part of the index is as large as parts get.
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByLabel('Filter the files').fill(report.name);
  const remove = page.getByRole('button', { name: `Remove ${report.name}` });
  yield ['removing one file', await timeClick(remove, `[data-files="${(await app.count('files')) - 1}"]`)];
}

/** With no passphrase, whose cost is a fixed one. */
async function timeExport(page: Page, to: string): Promise<number> {
  // Nothing can answer the browser's own file dialog, so the pack is downloaded.
  await page.evaluate(() => void Object.assign(window, { showSaveFilePicker: undefined }));
  await page.getByRole('button', { name: 'Export a pack' }).click();
  await page.getByRole('switch', { name: 'Protect with a passphrase' }).uncheck();
  const download = page.waitForEvent('download');
  const ms = await timeClick(
    page.getByRole('button', { name: 'Save pack' }),
    'body:not(:has(dialog[open], [role=dialog]))',
  );
  await (await download).saveAs(to);
  return ms;
}

export async function* tasks(rig: Rig, size: number): AsyncGenerator<Figure> {
  if (size < FEWEST_PASSAGES) throw new Error(`These tasks need ${FEWEST_PASSAGES} passages or more.`);
  const figure = (work: string, ours: number): Figure => ({ work: `${counted(size)} passages: ${work}`, ours });
  const pack = path.join(rig.scratch, 'library.standfinder');
  const [figures, passages] = await rig.visit(await rig.seeded('seedApp', size), APP, async (page) => {
    const timed = [];
    for await (const [work, ms] of timeTasks(page, rig)) timed.push(figure(work, ms));
    timed.push(figure('exporting a pack', await timeExport(page, pack)));
    return [timed, await new App(page).count('passages')] as const;
  });
  yield* figures;

  yield await rig.visit(`pack-${size}`, APP, async (page) => {
    const ms = await (await drop(page, [pack])).ready();
    if ((await new App(page).count('passages')) !== passages) throw new Error('The pack lost passages.');
    return figure('opening a pack in an empty library', ms);
  });
}
