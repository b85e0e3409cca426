import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { makePdf } from '../src/read/fixtures/pdf.ts';
import { expect, file, test, type MadeFile } from './app.ts';
import { audit } from './audit.ts';
import { SMALL_ARCHIVE } from './small-archive.ts';

/** More presses than this, and a person would reach for the mouse. */
const MOST_TABS = 20;

async function tabTo(control: Locator, key = 'Tab'): Promise<void> {
  await expect(control).toBeAttached();
  for (let presses = 0; presses < MOST_TABS; presses++) {
    if (await control.evaluate((element) => element === document.activeElement)) return;
    await control.page().keyboard.press(key);
  }
  await expect(control).toBeFocused({ timeout: 1 });
}

async function activate(control: Locator, key?: string): Promise<void> {
  await tabTo(control, key);
  await control.page().keyboard.press('Enter');
}

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

async function goTo(page: Page, screen: string): Promise<void> {
  await page.keyboard.press('Control+k');
  await activate(page.getByRole('navigation').getByRole('link', { name: screen }), 'Shift+Tab');
  await expect(page).toHaveTitle(`${screen} · Standfinder`);
}

async function pick(input: Locator, files: MadeFile[], key?: string): Promise<void> {
  const chooser = input.page().waitForEvent('filechooser');
  await activate(input, key);
  await (await chooser).setFiles(files);
}

async function downloaded(page: Page, act: () => Promise<void>): Promise<MadeFile> {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return file(download.suggestedFilename(), await readFile(await download.path()));
}

test('a rep finds a stand, opens its source and copies it', async ({ app, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await expect(app.searchBox).toBeFocused();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keys and search tips' })).toBeVisible();
  await page.keyboard.press('Escape');
  await app.add(SMALL_ARCHIVE, 'ready');

  await page.keyboard.type('who was on stand 4C12 in 2024');
  await expect(app.results).toHaveAttribute('data-query', 'who was on stand 4C12 in 2024');
  await expect(app.answer).toContainText('Aldgate Optics Ltd');
  await expect(app.answer).not.toContainText('Brightwell');

  await page.keyboard.press('ArrowDown');
  const first = app.hits().first();
  await expect(first.getByRole('button').first()).toBeFocused();
  await expect(app.hits('keyword').first()).toHaveAttribute('data-pointed');

  await page.keyboard.press('w');
  await expect(first).toContainText('Rank fusion');
  await page.keyboard.press('c');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/Aldgate Optics Ltd, Stand 4C12[^]*Source: Lumenfair 2024 exhibitors\.csv, row 2/);

  await page.keyboard.press('Enter');
  await expect(page.locator('.viewer-pane')).toContainText('Eider Filament');
  await page.keyboard.press('Escape');
  await expect(page.locator('.viewer-pane')).toHaveCount(0);
  await expect(first.getByRole('button').first()).toBeFocused();

  await page.keyboard.press('ArrowRight');
  await expect(app.hits('keyword').first().getByRole('button').first()).toBeFocused();
  await page.keyboard.press('/');
  await page.keyboard.type('4D01');
  await expect(app.answer).toContainText(/Corvid Glass.*Dunlin Prisms/);
});

test('a rep opens the floor plan, turns to a page by its number, and exports a hall', async ({ app, page }) => {
  const plan = await makePdf(
    (sheet) => sheet.lines(['Hall 4 floor plan', '4C12 4C13 4D01'], 60, 140),
    (sheet) => sheet.text('Loading bays', 60, 140),
  );
  await pick(page.getByLabel('Choose files'), [...SMALL_ARCHIVE, file('Lumenfair 2024 floor plan.pdf', plan)]);
  await expect(page.getByRole('log')).toContainText('4 added');
  await page.keyboard.press('/');
  await page.keyboard.type('who was next to Aldgate');
  await expect(app.results).toHaveAttribute('data-query', 'who was next to Aldgate');
  await activate(button(page, 'Show on the floor plan'));
  await expect(page.locator('mark[data-focus]')).toHaveAttribute('data-text', '4C12');

  const pageNumber = page.getByRole('textbox', { name: 'Page' });
  await tabTo(pageNumber);
  await page.keyboard.type('2\n');
  await expect(page.locator('[data-page="2"]')).toBeVisible();
  await expect(pageNumber).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Show on the floor plan')).toBeFocused();

  await page.keyboard.press('/');
  await page.keyboard.type('hall 4 2024');
  await expect(app.results).toHaveAttribute('data-query', 'hall 4 2024');
  const list = await downloaded(page, () => activate(button(page, 'Export CSV')));
  expect(list.buffer.toString()).toMatch(/Aldgate[^]*Brightwell[^]*Corvid[^]*Dunlin/);
});

test('a long library is walked with the arrows, left with Tab, and edited in bulk', async ({ app, page }) => {
  await app.add(Array.from({ length: 60 }, (_, n) => file(`note ${n}.txt`, `Visit ${n} went well.`)));
  await goTo(page, 'Library');
  const checkbox = (n: number) => page.getByRole('checkbox', { name: `Select note ${n}.txt` });
  await tabTo(checkbox(0));
  for (let n = 1; n <= 40; n++) {
    await page.keyboard.press('ArrowDown');
    await expect(checkbox(n)).toBeFocused();
    await expect(checkbox(n + 1)).toBeAttached();
    if (n >= 39) await page.keyboard.press('Space');
  }
  await expect(checkbox(40)).toBeInViewport();

  await activate(button(page, 'Set show and year'), 'Shift+Tab');
  await page.keyboard.type('Wirefair');
  await tabTo(page.getByLabel('Year', { exact: true }));
  await page.keyboard.type('2021\n');
  await expect(page.getByRole('row', { name: /Wirefair 2021/ })).toHaveText([/note 39/, /note 40/]);

  await activate(button(page, 'Remove'));
  await expect(app.library).toHaveAttribute('data-files', '58');
  await expect(button(page, 'Undo')).toBeVisible();
  await page.keyboard.press('Control+z');
  await expect(app.library).toHaveAttribute('data-files', '60');
  await tabTo(page.getByRole('contentinfo').getByRole('link').last());
});

test('synonyms and a pack are exported, and restore a library that was erased', async ({ unopenedApp: app, page }) => {
  // Playwright cannot drive the system's save dialog.
  await page.addInitScript(() => Object.assign(window, { showSaveFilePicker: undefined }));
  await app.open();
  await app.add(SMALL_ARCHIVE, 'ready');
  const passphrase = 'gulls over the loading bay';
  await goTo(page, 'Ready for the show');
  await expect(page.getByRole('list', { name: 'Checks' }).locator('[data-state=checking]')).toHaveCount(0);
  await activate(button(page, 'Export a pack…'));
  await tabTo(page.getByLabel('Passphrase', { exact: true }));
  await page.keyboard.type(passphrase);
  await page.keyboard.press('Tab');
  const pack = await downloaded(page, () => page.keyboard.type(`${passphrase}\n`));
  await expect(page.getByRole('dialog')).toBeHidden();

  await goTo(page, 'Settings');
  await activate(button(page, 'Add synonyms'));
  await page.keyboard.type('Zeltbühne, marquee');
  await tabTo(page.getByLabel('Your name'));
  await page.keyboard.type('Noor\n');
  const groups = page.getByRole('table', { name: 'Synonym groups' });
  await expect(groups).toContainText('Zeltbühne');
  const synonyms = await downloaded(page, () => activate(button(page, 'Export'), 'Shift+Tab'));

  await activate(button(page, 'Erase everything…'));
  await activate(button(page, 'Erase'));
  await expect(app.library).toHaveAttribute('data-files', '0');
  await goTo(page, 'Settings');
  await pick(page.getByLabel('Import'), [synonyms]);
  await expect(page.getByRole('log')).toContainText('Imported 1 new group');
  await expect(groups).toContainText('marquee, ZeltbühneNoor');

  await pick(page.getByLabel('Add files'), [pack], 'Shift+Tab');
  await expect(page.getByLabel('Passphrase')).toBeFocused();
  await page.keyboard.type('a guess\n');
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  await audit(page, 'a refused passphrase');
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.type(`${passphrase}\n`);
  await expect(app.library).toHaveAttribute('data-files', '3');
});
