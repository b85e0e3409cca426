import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { App, file, type MadeFile } from '../../app.ts';
import { ROOT } from '../../environment.ts';
import { Writer } from '../corpus.ts';
import { counted, type Figure } from '../figures.ts';
import { APP, type Rig } from '../rig.ts';
import { SAMPLES } from '../samples.ts';
import { drop } from '../stopwatch.ts';

const FIXTURES = path.join(ROOT, 'src/read/fixtures/office');
/** Nothing in the project can write these, so they are timed on the largest file to hand. */
const UNWRITABLE = ['doc', 'ppt', 'odp', 'msg'];
const PASSAGES_FOR_EACH_SCAN = 500;

/** Pictures of pages of text, with no text layer. */
async function scanOf(page: Page, writer: Writer, pages: number): Promise<Uint8Array> {
  const [pdf, printer] = await Promise.all([PDFDocument.create(), page.context().newPage()]);
  await printer.setViewportSize({ width: 1240, height: 1754 });
  for (let number = 0; number < pages; number++) {
    const paragraphs = writer.sections(4).map(({ text }) => `<p>${text}</p>`);
    await printer.setContent(`<body style="font: 24px/1.4 sans-serif; margin: 100px">${paragraphs.join('')}`);
    const sheet = pdf.addPage();
    sheet.drawImage(await pdf.embedPng(await printer.screenshot()), sheet.getSize());
  }
  await printer.close();
  return pdf.save();
}

async function timeReading(page: Page, work: string, picked: MadeFile[] | string[]): Promise<Figure> {
  const app = new App(page);
  await app.until('open');
  const before = await app.count('passages');
  const ours = await (await drop(page, picked)).ready();
  const passages = (await app.count('passages')) - before;
  if (passages <= 0) throw new Error(`${work} gave no text.`);
  return { work: `${work} (${counted(passages)} passages), to searchable`, ours };
}

export async function* formats(rig: Rig, size: number, given: string[]): AsyncGenerator<Figure> {
  // Without a model, no embedding of one file competes with the reading of the next.
  rig.withheld = /^\/models\//;
  const writer = new Writer(rig.vocabulary, 6);
  const toHand = [...given, ...readdirSync(FIXTURES).map((name) => path.join(FIXTURES, name))].sort(
    (a, b) => statSync(b).size - statSync(a).size,
  );
  yield* await rig.visit(`formats-${size}`, APP, async (page) => {
    const figures = [];
    for (const [extension, make] of Object.entries(SAMPLES)) {
      const sample = file(`sample.${extension}`, await make(writer, size));
      figures.push(await timeReading(page, extension.toUpperCase(), [sample]));
    }
    for (const extension of UNWRITABLE) {
      const largest = toHand.find((name) => name.toLowerCase().endsWith(`.${extension}`));
      if (largest) figures.push(await timeReading(page, extension.toUpperCase(), [largest]));
    }
    const pages = Math.ceil(size / PASSAGES_FOR_EACH_SCAN);
    figures.push(
      await timeReading(page, `OCR, ${pages}-page scan`, [file('scan.pdf', await scanOf(page, writer, pages))]),
    );
    return figures;
  });
}
