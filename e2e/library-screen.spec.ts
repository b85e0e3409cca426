import { mkdir, writeFile } from 'node:fs/promises';
import { expect, file, test } from './app.ts';
import { BROKEN_FILE, SMALL_ARCHIVE } from './small-archive.ts';

test('an unreadable file is named wherever it matters, and a removal can be undone', async ({ app, page }) => {
  await app.add([...SMALL_ARCHIVE, BROKEN_FILE], 'ready');
  await expect(page.getByRole('log')).toContainText('3 added · 1 not read');
  await app.search('who was on 4C21 in 2024');
  await expect(app.answer).toHaveAttribute('data-answer', 'none');
  await app.answer.getByRole('link', { name: '1 file' }).click();
  await expect(
    page.getByRole('list', { name: 'Checks' }).locator('[data-state=failed]', { hasText: 'torn.pdf' }),
  ).toBeVisible();

  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('button', { name: 'Remove Lumenfair 2023 exhibitors.csv' }).click();
  await expect(app.library).toHaveAttribute('data-files', '3');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(app.library).toHaveAttribute('data-files', '4');
});

test('a dropped file is added, and its corrected facts and columns change the answer', async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(
      new File(['Company,Billed to,Stand\nTern Agency,Osprey Mills,2B04\nTern Agency,Heron Wire,2B05'], 'list.csv'),
    );
    return transfer;
  });
  await page.locator('footer').dispatchEvent('drop', { dataTransfer });
  await expect(app.library).toHaveAttribute('data-passages', '2');

  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('button', { name: 'Edit list.csv' }).click();
  await page.getByLabel('Show', { exact: true }).fill('Wirefair');
  await page.getByLabel('Year', { exact: true }).fill('2021');
  await page.getByLabel('Company column').selectOption('Billed to');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await page.keyboard.press('/');
  await app.search('2B04');
  await expect(app.answer).toContainText('Osprey Mills');
  await expect(app.answer).toContainText('Wirefair 2021');
});

test('a dropped folder keeps its paths, and Rescan reads only what changed', async ({ app, page, context }, info) => {
  const folder = info.outputPath('Shows');
  await mkdir(`${folder}/2024`, { recursive: true });
  for (let n = 0; n < 120; n++) await writeFile(`${folder}/2024/note ${n}.txt`, `Visit number ${n}.`);
  const devtools = await context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
    const data = { items: [], files: [folder], dragOperationsMask: 1 };
    await devtools.send('Input.dispatchDragEvent', { type, x: 700, y: 400, data });
  }
  await expect(page.getByRole('log')).toContainText('120 added');

  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await expect(page.getByRole('checkbox', { name: 'Select Shows/2024/note 0.txt' })).toBeVisible();
  await writeFile(`${folder}/2024/note 7.txt`, 'The visit was called off.');
  await page.getByRole('button', { name: 'Rescan Shows' }).click();
  await expect(page.getByRole('log')).toContainText('1 changed · 119 unchanged');
  await expect(app.library).toHaveAttribute('data-files', '120');
});

test('Cancel keeps the files that were read, and drops those that wait', async ({ app, page }) => {
  await app.add(SMALL_ARCHIVE);
  const notes = Array.from({ length: 2000 }, (_, n) => file(`note ${n}.txt`, `Visit ${n} went well.`));
  // Pressed by the page itself as soon as it appears, however fast the machine reads.
  await page.evaluate(() =>
    new MutationObserver(() =>
      [...document.querySelectorAll<HTMLElement>('footer button')].find((b) => b.innerText === 'Cancel')?.click(),
    ).observe(document.querySelector('footer')!, { childList: true, subtree: true }),
  );
  await app.add(notes);
  await expect(page.getByRole('log')).toContainText('Import stopped');
  const kept = await app.count('files');
  expect(kept).toBeLessThan(notes.length);
  await app.reload();
  await expect(app.library).toHaveAttribute('data-files', String(kept));
  await app.search('4C13');
  await expect(app.answer).toContainText('Brightwell');
});

test('on a tablet, ticking a file does not move the rows', async ({ app, page }) => {
  await page.setViewportSize({ width: 820, height: 1100 });
  await app.add(SMALL_ARCHIVE, 'ready');
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  const tick = page.getByRole('checkbox', { name: 'Select Aldgate contract 2024.md' });
  const before = await tick.boundingBox();
  await tick.check();
  await expect(page.getByRole('button', { name: 'Set show and year' })).toBeVisible();
  expect(await tick.boundingBox()).toEqual(before);
});
