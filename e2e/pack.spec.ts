import { readFileSync } from 'node:fs';
import { App, expect, file, test } from './app.ts';
import { VIEWPORT } from './environment.ts';
import { Host } from './host.ts';
import { PARAPHRASE, showReport } from './journey.ts';

const PASSPHRASE = 'lanterns over the north hall';
const LIST = 'Company,Stand,Hall\nOrrery Lamps,4C12,4\nTansy Foods,4C13,4\n';

async function rankings(app: App) {
  const found = [];
  for (const query of ['4C12', PARAPHRASE.query, 'lamps in hall 4']) {
    await app.search(query);
    for (const list of ['fused', 'keyword', 'vector'] as const) found.push(await app.hits(list).allTextContents());
  }
  return found;
}

async function askToSave({ page }: App, passphrase?: string) {
  await page.getByRole('link', { name: 'Library', exact: true }).click();
  await page.getByRole('button', { name: 'Export a pack…' }).click();
  if (passphrase) {
    await page.getByLabel('Passphrase', { exact: true }).fill(passphrase);
    await page.getByLabel('Passphrase again').fill(passphrase);
  } else await page.getByRole('switch', { name: 'Protect with a passphrase' }).uncheck();
  await page.getByRole('button', { name: 'Save pack' }).click();
}

test('a pack from one profile gives the same rankings in another that is offline', async ({
  unopenedApp: sender,
  browser,
}) => {
  // As in Firefox and Safari, which download the pack.
  await sender.page.addInitScript(() => Object.assign(window, { showSaveFilePicker: undefined }));
  await sender.open();
  await sender.add([file('report.pdf', await showReport()), file('Orrery list.csv', LIST)], 'ready');
  const expected = await rankings(sender);
  expect(expected.flat().join()).toContain(PARAPHRASE.answer);
  const download = sender.page.waitForEvent('download');
  await askToSave(sender, PASSPHRASE);
  const pack = file((await download).suggestedFilename(), readFileSync(await (await download).path()));
  expect(pack.buffer.includes('Orrery')).toBe(false);

  const host = new Host();
  await host.start();
  const profile = await browser.newContext({ serviceWorkers: 'allow', viewport: VIEWPORT });
  const receiver = new App(await profile.newPage());
  await receiver.open(host.url);
  await receiver.untilCached();
  await host.stop();
  await receiver.reload();

  await receiver.add([pack]);
  const dialog = receiver.page.getByRole('dialog');
  await dialog.getByLabel('Passphrase').fill('a wrong guess');
  await dialog.getByRole('button', { name: 'Open pack' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('That is not the passphrase of this pack.');
  await dialog.getByLabel('Passphrase').fill(PASSPHRASE);
  await dialog.getByRole('button', { name: 'Open pack' }).click();
  await expect(receiver.library).toHaveAttribute('data-files', '2');
  await receiver.until('ready');
  expect(await rankings(receiver)).toEqual(expected);
  receiver.expectClean();
  await profile.close();
});

test('a pack is streamed to a picked file, and restores a library that was erased', async ({
  unopenedApp: app,
  page,
}) => {
  // Playwright cannot drive the system's file dialog, so the file that is picked is in the browser's own file system.
  await page.addInitScript(() => {
    const showSaveFilePicker = async () =>
      (await navigator.storage.getDirectory()).getFileHandle('picked', { create: true });
    Object.assign(window, { showSaveFilePicker });
  });
  await app.open();
  await app.add([file('list.csv', LIST)]);
  await askToSave(app);
  await expect(page.getByText('Saved a pack of 1 file.')).toBeVisible();
  const bytes = await page.evaluate(async () => {
    const handle = await (await navigator.storage.getDirectory()).getFileHandle('picked');
    return [...new Uint8Array(await (await handle.getFile()).arrayBuffer())];
  });

  await page.getByRole('link', { name: 'Settings', exact: true }).click();
  await page.getByRole('button', { name: 'Erase everything…' }).click();
  await page.getByRole('button', { name: 'Erase', exact: true }).click();
  await expect(app.library).toHaveAttribute('data-files', '0');
  await app.add([file('backup.standfinder', Uint8Array.from(bytes))]);
  await app.search('4C13');
  await expect(app.answer).toContainText('Tansy Foods');
});
