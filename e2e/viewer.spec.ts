import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { A4, makePdf, type Sheet } from '../src/read/fixtures/pdf.ts';
import { expect, file, test, type App } from './app.ts';

const viewerOf = (app: App): Locator => app.page.getByRole('region', { name: /^Viewer/ });

async function openFirstHit(app: App, query: string): Promise<Locator> {
  await app.search(query);
  await app.hits().first().click();
  return viewerOf(app);
}

/** The point, in points from the page's top left corner, lies in the highlight; which is in view, and over ink. */
async function expectHighlight(viewer: Locator, page: number, x: number, y: number): Promise<void> {
  const sheet = viewer.locator(`[data-page="${page}"]`);
  const mark = sheet.locator('mark[data-focus]');
  await expect(mark).toBeInViewport();
  await expect(async () => {
    const found = await mark.evaluate((element) => {
      const canvas = element.parentElement!.querySelector('canvas')!;
      const [box, whole] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const [left, right] = [box.left, box.right].map((edge) => (edge - whole.left) / whole.width);
      const [top, bottom] = [box.top, box.bottom].map((edge) => (edge - whole.top) / whole.height);
      const context = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d')!;
      context.drawImage(canvas, 0, 0);
      const { width, height } = canvas;
      const { data } = context.getImageData(
        left * width,
        top * height,
        (right - left) * width,
        (bottom - top) * height,
      );
      return { left, right, top, bottom, inked: data.some((shade) => shade < 128) };
    });
    expect(found.inked).toBe(true);
    expect(found.left * A4.width).toBeLessThan(x);
    expect(found.right * A4.width).toBeGreaterThan(x);
    expect(found.top * A4.height).toBeLessThan(y);
    expect(found.bottom * A4.height).toBeGreaterThan(y);
    expect((found.right - found.left) * A4.width).toBeLessThan(80);
  }).toPass();
}

/** As a share of the page's width. */
async function leftOfMark(viewer: Locator): Promise<number> {
  const [mark, page] = await Promise.all(['mark', 'canvas'].map((tag) => viewer.locator(tag).boundingBox()));
  return (mark!.x - page!.x) / page!.width;
}

/** A picture of an A4 letter at 144 dots an inch. Upright, its `word` starts at 100, 300 in points. */
async function scan(page: Page, word: string, degrees: number, type = 'image/png'): Promise<Buffer> {
  const url = await page.evaluate(
    ([word, degrees, type]) => {
      const canvas = document.createElement('canvas');
      [canvas.width, canvas.height] = degrees % 180 ? [1684, 1190] : [1190, 1684];
      const context = canvas.getContext('2d')!;
      context.fillStyle = 'white';
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.translate(canvas.width / 2, canvas.height / 2);
      context.rotate((degrees * Math.PI) / 180);
      context.translate(-595, -842);
      context.fillStyle = 'black';
      context.font = '26px "Inter Variable"';
      context.fillText('We are pleased to confirm the booking made by', 200, 560);
      context.fillText(`${word} for the autumn edition of the show, on`, 200, 600);
      context.fillText('the same terms that were agreed last year.', 200, 640);
      return canvas.toDataURL(type);
    },
    [word, degrees, type] as const,
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

test('a hit opens on its page with its word highlighted, and the keyboard leads on from there', async ({ app }) => {
  const pages = Array.from({ length: 12 }, (_, at) => (sheet: Sheet) => {
    sheet.text(`Section ${at + 1}`, 60, 140, { size: 18 });
    sheet.text('The aisles must be kept clear while the show is open.', 60, 170);
    if (at === 6)
      ['Catering is by', 'Zorvex', 'alone.'].forEach((words, n) => sheet.text(words, [240, 303, 337][n], 700));
    if (at === 9) sheet.text('Zorvex also clears away the cups and plates at the close of each day.', 60, 400);
  });
  const bytes = await makePdf(...pages);
  await app.add([file('manual.pdf', bytes)]);
  await app.search('Zorvex');
  await app.hits().filter({ hasText: 'page 7' }).click();
  const viewer = viewerOf(app);
  await expectHighlight(viewer, 7, 318, 697);
  await expect(viewer).toContainText('1 of 2 matches');

  await app.page.keyboard.press('n');
  await expectHighlight(viewer, 10, 75, 397);
  await app.page.keyboard.press('+');
  await expect(viewer.getByRole('button', { name: '1.25×' })).toBeVisible();
  await expectHighlight(viewer, 10, 75, 397);
  await app.page.keyboard.press('PageDown');
  await expect(viewer.locator('[data-page="11"]')).toContainText('Section 11');
  await viewer.locator('tspan', { hasText: 'aisles' }).dblclick();
  expect(await app.page.evaluate(() => getSelection()?.toString().trim())).toBe('aisles');

  await viewer.getByRole('button', { name: 'Text', exact: true }).click();
  await expect(viewer.locator('[aria-current] mark')).toHaveText('Zorvex');
  await expect(viewer.getByRole('heading', { name: 'Section 10' })).toBeInViewport();

  const download = app.page.waitForEvent('download');
  await viewer.getByRole('button', { name: 'Save original' }).click();
  expect(await readFile(await (await download).path())).toEqual(Buffer.from(bytes));
  await app.page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
});

test('a floor plan opens zoomed to the stand', async ({ app }) => {
  const plan = await makePdf((sheet) => {
    sheet.text('Hall 4 floor plan', 40, 40, { size: 20 });
    for (const [row, aisle] of [...'ABCDEFGH'].entries()) {
      for (let at = 10; at < 40; at++) sheet.text(`4${aisle}${at}`, 17 * at - 130, 100 + 90 * row, { size: 4 });
    }
  });
  await app.add([file('hall-4-floor-plan.pdf', plan)]);
  const viewer = await openFirstHit(app, '4-g-36');
  await expectHighlight(viewer, 1, 17 * 36 - 125, 639);
  await expect(viewer.locator('mark')).toHaveCount(1);
  expect((await viewer.locator('mark').boundingBox())?.height).toBeGreaterThan(12);
});

test('a long list opens as a grid at its row, with only the rows near it drawn', async ({ app }) => {
  const rows = Array.from(
    { length: 3000 },
    (_, at) => `${at === 2500 ? 'Zorvex' : 'Vacant'},${at === 2500 ? '4C12' : 'TBC'}`,
  );
  await app.add([file('stands.csv', ['Company,Stand', ...rows].join('\n'))]);
  const viewer = await openFirstHit(app, '4C12');
  const row = viewer.locator('[role=row][aria-current]');
  await expect(row).toBeInViewport();
  await expect(row.locator('> *')).toHaveText(['2502', 'Zorvex', '4C12']);
  await expect(viewer.getByRole('columnheader', { name: 'Company' })).toBeInViewport();
  expect(await viewer.getByRole('row').count()).toBeLessThan(60);

  await app.page.getByRole('link', { name: 'Library', exact: true }).click();
  await app.page.getByRole('button', { name: 'stands.csv', exact: true }).click();
  await expect(viewer.getByRole('columnheader', { name: 'Company' })).toBeInViewport();
  await expect(viewer).not.toContainText(/match|meaning/);
});

test.describe('with the network gone', () => {
  test.use({ serviceWorkers: 'allow' });

  test('scans are read at any rotation, and highlighted where they stand', async ({ app }) => {
    await app.untilCached();
    await app.reload();
    await app.page.context().setOffline(true);
    const [upright, inverted] = [await scan(app.page, 'Halcyon', 0), await scan(app.page, 'Redmarsh', 180)];
    const letters = await makePdf(
      async (sheet) => {
        await sheet.picture(0, 0, A4.width, A4.height, upright);
        sheet.text('Envelope 4471 received', 50, 30);
      },
      (sheet) => sheet.picture(0, 0, A4.width, A4.height, inverted),
    );
    await app.add(
      [file('letters.pdf', letters), file('photo.jpg', await scan(app.page, 'Quillon', 90, 'image/jpeg'))],
      'ready',
    );

    await expectHighlight(await openFirstHit(app, 'Halcyon'), 1, 120, 296);
    await expect(app.hits().first()).toContainText('OCR');
    await expect(viewerOf(app)).toContainText('OCR');
    await viewerOf(app).getByRole('button', { name: 'Text', exact: true }).click();
    await expect(viewerOf(app).getByRole('document', { name: 'Text' })).toContainText('OCR');
    await expectHighlight(await openFirstHit(app, 'Redmarsh'), 2, A4.width - 120, A4.height - 296);
    await app.page.keyboard.type('rr');
    await expect.poll(() => leftOfMark(viewerOf(app))).toBeCloseTo(100 / A4.width, 1);
    await app.page.keyboard.press('Escape');
    await app.search('Quillon');
    expect(await app.hitFiles('keyword')).toEqual(['photo.jpg']);
    await app.search('envelope');
    await expect(app.hits('keyword')).toHaveCount(1);
    await expect(app.hits('keyword')).not.toContainText('OCR');
  });
});

test('a wide list opens with both the stand and its company in view', async ({ app }) => {
  const notes = Array.from({ length: 8 }, (_, n) => `Remark ${n} on this booking`).join();
  await app.add([file('wide.csv', `Company,${notes},Stand\nTern Optics,${notes},7B04\nHeron Wire,${notes},7B05`)]);
  const viewer = await openFirstHit(app, '7B04');
  await expect(viewer.locator('mark')).toBeInViewport();
  await expect(viewer.getByRole('cell', { name: 'Tern Optics' })).toBeInViewport({ ratio: 1 });
});
