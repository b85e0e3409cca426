import type { Page } from '@playwright/test';
import { makePdf } from '../src/read/fixtures/pdf.ts';
import { expect, file, test } from './app.ts';
import { audit } from './audit.ts';
import { BROKEN_FILE, SMALL_ARCHIVE } from './small-archive.ts';

async function auditDialog(page: Page, opener: string): Promise<void> {
  await page.getByRole('button', { name: opener }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await audit(page, opener);
  await page.keyboard.press('Escape');
}

async function auditScreen(page: Page, name: string, shows: string | RegExp): Promise<void> {
  await page.getByRole('navigation').getByRole('link', { name }).click();
  await expect(page.getByRole('main')).toContainText(shows);
  await audit(page, name);
}

test('axe finds no violation in searching and viewing, light or dark', async ({ app, page }) => {
  await audit(page, 'first run');
  await auditDialog(page, 'Keys and search tips');
  const manual = await makePdf((sheet) => sheet.text('Forklifts are booked at the freight desk.', 60, 140));
  await app.add([...SMALL_ARCHIVE, BROKEN_FILE, file('manual.pdf', manual)], 'ready');
  await audit(page, 'home, with a drop report');

  for (const query of ['4C12', 'Aldgate', 'what did Aldgate pay in 2024', 'hall 4 2024', 'stand 4C21', 'SPN-0712']) {
    await app.search(query);
    await audit(page, query);
  }

  const viewer = page.locator('.viewer-pane');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('w');
  await page.keyboard.press('Enter');
  await expect(viewer).toContainText('Relocation');
  await audit(page, 'an explained hit, beside a text');
  await app.search('5A02');
  await app.hits().first().click();
  await expect(viewer).toContainText('Dunlin');
  await audit(page, 'a grid');

  await page.setViewportSize({ width: 820, height: 1100 });
  await page.keyboard.press('Escape');
  await app.search('forklifts');
  await app.hits().first().click();
  await expect(viewer.locator('mark')).toBeVisible();
  await audit(page, 'a page, on a tablet');
  await page.keyboard.press('F2');
  await app.search('Aldgate');
  await audit(page, 'customer view, on a tablet');
});

test('axe finds no violation on the other screens and their dialogs, light or dark', async ({ app, page }) => {
  await app.add([...SMALL_ARCHIVE, BROKEN_FILE], 'ready');
  await auditScreen(page, 'Library', 'torn.pdf');
  await auditDialog(page, 'Edit Lumenfair 2024 exhibitors.csv');
  await auditDialog(page, 'Export a pack');
  await auditScreen(page, 'Ready for the show', 'The stored files are sound');
  await auditScreen(page, 'Evaluation', /self-test/i);
  await auditScreen(page, 'Settings', 'Synonyms');
  for (const opener of ['Add synonyms', 'Add a format', 'Erase everything']) await auditDialog(page, opener);
  await page.keyboard.press('F2');
  await audit(page, 'a screen that customer view hides');
});
