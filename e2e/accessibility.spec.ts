import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './app.ts';
import { BROKEN_FILE, SMALL_ARCHIVE } from './small-archive.ts';

test('axe finds no violation on any screen, light or dark', async ({ app, page }) => {
  async function audit(state: string): Promise<void> {
    await page.emulateMedia({ colorScheme: 'light' });
    const light = await new AxeBuilder({ page }).setLegacyMode().analyze();
    // The themes differ in nothing but colour.
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await new AxeBuilder({ page })
      .setLegacyMode()
      .withRules(['color-contrast', 'link-in-text-block'])
      .analyze();
    const violations = [...light.violations, ...dark.violations];
    expect
      .soft(
        violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
        state,
      )
      .toEqual([]);
  }
  async function auditDialog(opener: string): Promise<void> {
    await page.getByRole('button', { name: opener }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await audit(opener);
    await page.keyboard.press('Escape');
  }
  async function auditScreen(name: string, shows: string | RegExp): Promise<void> {
    await page.getByRole('navigation').getByRole('link', { name }).click();
    await expect(page.getByRole('main')).toContainText(shows);
    await audit(name);
  }

  await audit('first run');
  await auditDialog('Keys and search tips');
  await app.add([...SMALL_ARCHIVE, BROKEN_FILE], 'ready');
  await audit('home, with a drop report');

  for (const query of ['4C12', 'Aldgate', 'hall 4 2024', 'stand 4C21', 'SPN-0712']) {
    await app.search(query);
    await audit(query);
  }
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('w');
  await page.keyboard.press('Enter');
  await expect(page.locator('.viewer-pane')).toContainText('Relocation');
  await audit('an explained hit, beside the viewer');

  await auditScreen('Library', 'torn.pdf');
  await auditDialog('Edit Lumenfair 2024 exhibitors.csv');
  await auditScreen('Ready for the show', 'The stored files are sound');
  await auditScreen('Evaluation', /self-test/i);
  await auditScreen('Settings', 'Synonyms');
  await auditDialog('Add a format');
  await page.keyboard.press('F2');
  await audit('customer view');
});
