import type { Page } from '@playwright/test';
import { isWebGpuOnly } from '../src/embed/webgpu.ts';
import { App, test as base, expect, file } from './app.ts';
import { Host } from './host.ts';
import { PARAPHRASE, showReport, STAND } from './journey.ts';

const test = base.extend<{ host: Host }>({
  serviceWorkers: 'allow',
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    await host.stop();
    expect(host.strays).toEqual([]);
  },
  app: async ({ unopenedApp: app, host }, use) => {
    await app.open(host.url);
    await use(app);
  },
});

const NOTICES = 'third-party-notices.txt';
const words = (text: string) => text.toLowerCase().match(/[a-z]+/g) ?? [];
const updateButton = (page: Page) => page.getByRole('button', { name: /Update/ }).first();
const release = (page: Page) => page.locator('meta[name="release"]');

/** Does what the browser does on a visit, and gives the state in which the newer service worker ends. */
function lookForUpdate(page: Page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker?.state === 'installing') await new Promise((changed) => (worker.onstatechange = changed));
    return worker?.state;
  });
}

test('a PDF is found by stand and by meaning after the host has gone', async ({ app, host, page }) => {
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(false);
  await app.add([file('report.pdf', await showReport())], 'ready');
  await app.untilCached();
  await host.stop();
  await app.reload();
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);

  await app.search(STAND.query);
  await expect(app.hits().first()).toContainText(STAND.answer);
  await expect(app.hits().first().locator('mark')).toHaveText(['4C12']);

  await app.search(PARAPHRASE.query);
  const best = app.hits('vector').first();
  await expect(best).toContainText(PARAPHRASE.answer);
  expect(words(await best.innerText()).filter((word) => words(PARAPHRASE.query).includes(word))).toEqual([]);
  await expect(app.hits('keyword')).toHaveCount(0);
});

test('the first visit goes on with no host and no reload, in formats that it has not met', async ({ app, host }) => {
  await app.untilCached();
  await host.stop();
  await app.add([file('report.pdf', await showReport()), file('list.csv', 'Company,Stand\nTern Optics,7B04')], 'ready');
  await app.search('7b04');
  await expect(app.hits().first()).toContainText('Tern Optics');
  await app.search(PARAPHRASE.query);
  await expect(app.hits('vector').first()).toContainText(PARAPHRASE.answer);
});

test('neither the page nor a worker can reach another origin', async ({ app, page }) => {
  const other = new Host();
  await other.start();
  other.overrides.set('index.html', (response) =>
    response.writeHead(200, { 'access-control-allow-origin': '*' }).end(),
  );
  app.allowError(/Content Security Policy/);
  const reaches = (url: string) => fetch(url).then(Boolean, () => false);

  expect(await page.evaluate(reaches, other.url)).toBe(false);
  await app.untilCached();
  await app.reload();
  await app.add([file('note.txt', 'A note, so that every kind of worker starts.')], 'ready');
  expect(await page.evaluate(reaches, other.url)).toBe(false);
  const library = page.workers().find((worker) => worker.url().includes('library'));
  expect(await library?.evaluate(reaches, other.url)).toBe(false);
  expect(await library?.evaluate(reaches, page.url())).toBe(true);

  await other.stop();
  expect(other.requests).toEqual([]);
});

test('a damaged or lost file is noticed, and downloaded again; files for WebGPU only where it is real', async ({
  app,
  host,
  page,
}) => {
  await app.untilCached();
  await page.evaluate(async () => {
    const cache = await caches.open((await caches.keys())[0]);
    const keys = await cache.keys();
    await cache.put(
      keys.find(({ url }) => url.includes('anydoc_wasm'))!,
      new Response('damaged'),
    );
    await cache.delete(keys.find(({ url }) => url.includes('traineddata'))!);
  });
  await page.goto(`${host.url}#ready`);
  await expect(page.getByText('Missing or damaged: 2 parts')).toBeVisible();
  await expect(app.library).toHaveAttribute('data-offline', 'failed');

  await page.getByRole('button', { name: 'Download again' }).click();
  await expect(page.getByText('The app and its model work offline')).toBeVisible();
  await app.untilCached();
  expect(host.requests.filter((path) => path.includes('anydoc_wasm'))).toHaveLength(2);
  const adapter = await page.evaluate(
    async () => (await navigator.gpu?.requestAdapter())?.info.isFallbackAdapter === false,
  );
  expect(host.requests.some(isWebGpuOnly)).toBe(adapter);
});

test('an update waits for the import and for the person, and downloads only what changed', async ({
  app,
  host,
  page,
}) => {
  await app.untilCached();
  const notes = Array.from({ length: 12 }, (_, n) => `# Day ${n}\n\n${`Visitor ${n} toured the halls. `.repeat(30)}`);
  await app.add([file('diary.md', notes.join('\n\n'))]);
  await page.getByRole('button', { name: 'Pause' }).click();

  host.requests.length = 0;
  await host.release('second');
  expect(await lookForUpdate(page)).toBe('installed');
  expect(new Set(host.requests)).toEqual(new Set(['service-worker.js', 'index.html', NOTICES]));
  await expect(app.library).toHaveAttribute('data-phase', 'finishing');
  await expect(updateButton(page)).toBeHidden();

  await page.getByRole('button', { name: 'Resume' }).click();
  await app.until('ready');
  await expect(release(page)).toHaveCount(0);
  const otherTab = new App(await page.context().newPage());
  await otherTab.open(host.url);
  // Chromium holds an update back for half a minute while a tab is still loading its files.
  await otherTab.untilCached();
  await otherTab.search('visitor');

  await host.stop();
  await updateButton(page).click();
  await expect(release(page)).toHaveAttribute('content', 'second');
  await app.until('open');
  await app.search('visitor');
  await expect(app.hits().first()).toHaveAttribute('data-file', 'diary.md');

  await expect(updateButton(otherTab.page)).toBeVisible();
  await expect(release(otherTab.page)).toHaveCount(0);
  otherTab.expectClean();
});

test('an update whose download breaks leaves the old build working', async ({ app, host, page }) => {
  await app.untilCached();
  await host.release('broken');
  host.replace(NOTICES, 'text/html', '<h1>Sign in to the hotel network</h1>');
  expect(await lookForUpdate(page)).toBe('redundant');
  host.overrides.set(NOTICES, (response) => response.writeHead(200).write('Stand', () => response.destroy()));
  expect(await lookForUpdate(page)).toBe('redundant');

  await host.stop();
  await app.reload();
  await app.untilCached();
  await expect(release(page)).toHaveCount(0);
  await expect(updateButton(page)).toBeHidden();
  await app.add([file('report.pdf', await showReport())], 'ready');
  await app.search(PARAPHRASE.query);
  await expect(app.hits('vector').first()).toContainText(PARAPHRASE.answer);

  await host.start();
  await host.release('mended');
  expect(await lookForUpdate(page)).toBe('installed');
  await expect(updateButton(page)).toBeVisible();
});

test('a first download that breaks is not called ready, and is finished when the network is back', async ({
  unopenedApp: app,
  host,
  page,
}) => {
  host.overrides.set(NOTICES, (response) => response.destroy());
  await app.open(host.url);
  await expect(app.library).toHaveAttribute('data-offline', 'failed');

  host.overrides.clear();
  await page.context().setOffline(true);
  await page.context().setOffline(false);
  await app.untilCached();
});
