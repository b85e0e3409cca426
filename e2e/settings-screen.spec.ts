import { expect, file, test } from './app.ts';

test('a team’s own synonyms and formats take effect, until everything is erased', async ({ app, page }) => {
  const settings = page.getByRole('link', { name: 'Settings' });
  await app.add([file('notes.txt', 'The marquee is booked under badge QX 204471.')]);
  await settings.click();

  await page.getByRole('button', { name: 'Add synonyms' }).click();
  await page.getByLabel('Words that mean the same').fill('marquee, wigwam');
  await page.getByLabel('Why').fill('The Leeds office says so');
  await page.getByLabel('Your name').fill('Noor');
  await page.keyboard.press('Enter');
  const groups = page.getByRole('table', { name: 'Synonym groups' });
  await expect(groups).toContainText(/marquee, wigwamThe Leeds office says soNoor · \d{4}-\d\d-\d\d/);
  await page.getByLabel('Import').setInputFiles(file('team.txt', 'Wigwam, marquee\nlanyard, neck strap | Ola\n'));
  await expect(page.getByRole('log')).toContainText('Imported 1 new group, of 2');

  await page.getByRole('button', { name: 'Add a format' }).click();
  await page.getByLabel('Name').fill('Badge');
  await page.getByLabel('Pattern').fill('QX(');
  await expect(page.getByRole('alert')).toContainText('cannot be used');
  await page.getByLabel('Example').fill('QX 100200');
  await expect(page.getByRole('status', { name: 'Preview' })).toContainText('QX 204471');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('list', { name: 'Your formats' })).toContainText('Badge');

  await page.keyboard.press('/');
  await app.search('wigwam');
  await expect(app.hits('keyword').locator('mark')).toHaveText(['marquee']);
  await page.keyboard.press('Enter');

  await settings.click();
  await page.getByRole('button', { name: 'Erase everything…' }).click();
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Try the sample archive' })).toBeVisible();
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await settings.click();
  await expect(groups).not.toContainText('wigwam');
});
