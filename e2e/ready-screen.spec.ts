import { expect, test } from './app.ts';
import { BROKEN_FILE, SMALL_ARCHIVE } from './small-archive.ts';

test('a fault leads the checks, and its notice then gives way', async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await app.add([...SMALL_ARCHIVE, BROKEN_FILE], 'ready');
  await expect(page.getByRole('log')).toContainText('torn.pdf');
  await page.getByRole('link', { name: 'Ready for the show' }).click();
  const checks = page.getByRole('list', { name: 'Checks' });
  await expect(checks).toContainText(/torn\.pdf.*Search by meaning works/);
  await expect(checks.getByText('torn.pdf')).toBeInViewport();
  await expect(page.getByRole('log')).toBeEmpty();
});

test('the browser’s offer to install the app is taken up from the checks', async ({ app: { page } }) => {
  await page.getByRole('link', { name: 'Ready for the show' }).click();
  // The browser's own prompt is outside the page, so the test stands in for it.
  const offer = await page.evaluateHandle(() => {
    const event = Object.assign(new Event('beforeinstallprompt'), { prompts: 0, prompt: async () => event.prompts++ });
    dispatchEvent(event);
    return event;
  });
  await page.getByRole('button', { name: 'Install' }).click();
  await expect(page.getByRole('main')).not.toContainText('not installed');
  expect(await offer.evaluate(({ prompts }) => prompts)).toBe(1);
});

test('a backup is offered only once there is something to back up', async ({ app, page }) => {
  await page.getByRole('link', { name: 'Ready for the show' }).click();
  await expect(page.getByText('There is no backup')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Export a pack…' })).toHaveCount(0);
  await app.add(SMALL_ARCHIVE);
  await page.getByRole('link', { name: 'Ready for the show' }).click();
  await expect(page.getByRole('button', { name: 'Export a pack…' })).toBeVisible();
});
