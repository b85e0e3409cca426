import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, file, test } from './app.ts';
import { audit } from './audit.ts';

/** nDCG@10 on the sample's labelled queries, a little under what docs/evaluation.md reports. */
const FLOORS = { fused: 0.78, reranked: 0.84 };
const LONG = { timeout: 120_000 };

const openScreen = (page: Page, name: string) => page.getByRole('link', { name, exact: true }).click();

async function exported(page: Page, button: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: button }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

test('the sample passes the self-test, and its labelled queries hold their floor', async ({ app, page }) => {
  await page.getByRole('button', { name: /sample/i }).click();
  await expect(app.library).toHaveAttribute('data-files', '32');
  await app.until('ready');
  await openScreen(page, 'Evaluation');

  await test.step('all 50 cases come first', async () => {
    await page.getByRole('button', { name: 'Run the self-test' }).click();
    const result = page.getByRole('status', { name: 'Self-test result' });
    await expect(result).toContainText('50 of 50 came first', LONG);
    await expect(result).toContainText(/(\d\d) of \1 codes that are in no file were reported as absent/);
  });

  await test.step('hybrid search holds its floor, above either retriever alone', async () => {
    await page.getByRole('button', { name: 'Add the sample’s queries' }).click();
    await page.getByRole('button', { name: 'Score 80 queries' }).click();
    // Every label is found in the files: none is set aside as unanswerable.
    await expect(page.getByRole('status', { name: 'Labelled queries result' })).toContainText('of 80', LONG);
    const column = await page
      .getByRole('table', { name: 'Scores', exact: true })
      .locator('td:last-child')
      .allTextContents();
    const [keyword, vector, fused, reranked] = column.map(Number);
    expect(fused).toBeGreaterThanOrEqual(FLOORS.fused);
    expect(reranked).toBeGreaterThanOrEqual(Math.max(FLOORS.reranked, keyword, vector));
    await audit(page, 'both results');
  });

  await test.step('the best fusion constant can be applied', async () => {
    await openScreen(page, 'Settings');
    await page.getByLabel('Fusion constant (k)').fill('7');
    await openScreen(page, 'Evaluation');
    await page.getByText('Tune the fusion constant').click();
    const apply = page.getByRole('button', { name: /^Use k = / });
    const best = (await apply.innerText()).replace('Use ', '');
    await apply.click();
    await expect(page.getByText(`You use ${best}, and no other value scores higher.`)).toBeVisible();
  });

  await test.step('a miss links to its search', async () => {
    await page.getByRole('button', { name: 'Meaning (vector)' }).click();
    const group = page.locator('details details', { hasText: /^Identifiers: .* did not come first/ });
    await group.locator('summary').click();
    const query = await group.getByRole('link').first().innerText();
    await group.getByRole('link').first().click();
    await expect(app.searchBox).toHaveValue(query);
  });

  await test.step('scores outlast a reload', async () => {
    await app.reload();
    await openScreen(page, 'Evaluation');
    await page.getByText('Scores over time').click();
    await expect(page.getByRole('table', { name: 'Scores over time' })).toContainText('50 of 50');
    await expect(page.getByRole('region', { name: 'Models side by side' })).toContainText('80 queries');
  });
});

test('a marked hit becomes a labelled query, which exports as text; a bad import changes nothing', async ({
  app,
  page,
}) => {
  await app.add([file('stands.csv', 'Company,Stand\nOrrery Lamps,4C12\nTansy Foods,4C13\n')], 'ready');
  await app.search('=orrery');
  await app.hits().first().hover();
  await app.hits().first().getByRole('button', { name: /why/i }).click();
  await page.getByRole('button', { name: 'Mark as a right answer' }).click();
  await expect(page.getByRole('button', { name: 'Marked as a right answer' })).toBeVisible();

  await openScreen(page, 'Evaluation');
  await page
    .getByLabel('Import CSV or BEIR')
    .setInputFiles(file('queries.csv', 'query,file\n4C13,stands.csv\nlamps,\n'));
  await expect(page.getByRole('alert').filter({ hasText: 'Nothing was imported' })).toContainText('Row 3');

  const [, ...rows] = (await exported(page, 'Export queries')).split('\r\n');
  expect(rows).toEqual([`"'=orrery",,stands.csv,Orrery Lamps 4C12,1`]);
});
