// Makes the PDF that readers warm up on. It needs LibreOffice: programs build their fonts and pages differently, and
// the browser compiles only the code that a file has exercised.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { chromium } from '@playwright/test';
import { PDFDocument } from 'pdf-lib';
import { findBrowser } from '../browser.ts';

const SOURCE = path.join(import.meta.dirname, 'practice.html');

const folder = mkdtempSync(path.join(tmpdir(), 'standfinder-'));
execFileSync('soffice', ['--headless', '--convert-to', 'pdf:writer_web_pdf_Export', '--outdir', folder, SOURCE]);

const browser = await chromium.launch({ executablePath: findBrowser() });
const page = await browser.newPage();
await page.setContent(readFileSync(SOURCE, 'utf8'));
const printed = await page.pdf({ printBackground: true, displayHeaderFooter: true, margin: { top: 50, bottom: 50 } });
await browser.close();

const both = await PDFDocument.create({ updateMetadata: false });
for (const bytes of [readFileSync(path.join(folder, 'practice.pdf')), printed]) {
  const one = await PDFDocument.load(bytes);
  for (const copy of await both.copyPages(one, one.getPageIndices())) both.addPage(copy);
}
const form = both.addPage();
form.drawText('Company name:', { x: 50, y: 700, size: 11 });
form.drawText('Corner stand preferred', { x: 70, y: 660, size: 11 });
const [company, corner] = [both.getForm().createTextField('company'), both.getForm().createCheckBox('corner')];
company.setText('Tern Optics Ltd');
company.addToPage(form, { x: 140, y: 695, height: 18 });
corner.addToPage(form, { x: 50, y: 658, width: 12, height: 12 });
corner.check();
writeFileSync('src/library/reading/practice.pdf', await both.save());
