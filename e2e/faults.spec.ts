import { chromium, type Page, type TestInfo, type Worker } from '@playwright/test';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { App, expect, file, test } from './app.ts';
import { DIST, LAUNCH_OPTIONS, VIEWPORT } from './environment.ts';
import { Host } from './host.ts';

const REPORT = file('report.txt', 'Quillon Tools signed again for stand 4C12.');
const TERMS = file('terms.txt', 'The cancellation fee is half of the stand price, says Harbottle.');

const host = new Host();

test.afterEach(async () => {
  host.overrides.clear();
  await host.stop();
});

async function filesWith(app: App, word: string): Promise<string[]> {
  await app.page.evaluate(() => location.assign('#q='));
  await app.search(word);
  return app.hitFiles('keyword');
}

async function remove({ page }: App, name: string): Promise<void> {
  await page.evaluate(() => location.assign('#library'));
  await page.getByRole('button', { name: `Remove ${name}` }).click();
}

async function expectVerified({ page }: App): Promise<void> {
  await page.evaluate(() => location.assign('#ready'));
  await expect(page.getByText('Every record was read back and checked.')).toBeVisible();
}

/** Opens the app from a host that puts some code in front of one worker's own. */
async function openWith(app: App, worker: 'library' | 'reader', code: string): Promise<void> {
  for (const name of readdirSync(path.join(DIST, 'assets')).filter((asset) => asset.startsWith(`${worker}-`))) {
    host.replace(
      `assets/${name}`,
      'text/javascript',
      `${code};\n${readFileSync(path.join(DIST, 'assets', name), 'utf8')}`,
    );
  }
  await host.start();
  await app.open(host.url);
}

const libraryWorker = (page: Page): Worker => page.workers().filter((worker) => /\/library-/.test(worker.url()))[0];

/** A browser of its own, on a profile that is on disk and outlasts it. */
async function launch({ outputDir, project }: TestInfo): Promise<App> {
  const profile = path.join(outputDir, 'profile');
  rmSync(path.join(profile, 'SingletonLock'), { force: true });
  const { baseURL, serviceWorkers } = project.use;
  const options = { ...LAUNCH_OPTIONS, baseURL, serviceWorkers, viewport: VIEWPORT };
  const app = new App(await (await chromium.launchPersistentContext(profile, options)).newPage());
  await app.open();
  return app;
}

async function kill({ page }: App): Promise<void> {
  const devtools = await page.context().browser()!.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const closed = page.context().waitForEvent('close');
  for (const { id } of processInfo.filter(({ type }) => type === 'browser')) process.kill(id, 'SIGKILL');
  await closed;
}

test('a browser that is killed in the middle of a commit keeps what it showed, and names the rest', async ({
  browserName: _,
}, info) => {
  const doomed = await launch(info);
  await doomed.add([REPORT]);
  const held = libraryWorker(doomed.page).evaluate(
    () =>
      new Promise<void>((holding) => {
        const { put } = IDBObjectStore.prototype;
        IDBObjectStore.prototype.put = function (value, key) {
          // A transaction stays open for as long as it has a request.
          const hold = (): void => void (this.get('manifest').onsuccess = () => (holding(), hold()));
          if (String(key).startsWith('entry/')) hold();
          return put.call(this, value, key);
        };
      }),
  );
  await doomed.add([TERMS], 'open');
  await held;
  await kill(doomed);

  const app = await launch(info);
  await app.until('ready');
  expect([await filesWith(app, 'Quillon'), await filesWith(app, 'Harbottle')]).toEqual([['report.txt'], []]);
  await app.page.evaluate(() => location.assign('#library'));
  await expect(app.page.getByText('The app was closed before this file was read')).toBeVisible();
  await app.add([REPORT, TERMS], 'ready');
  expect([await app.count('files'), await filesWith(app, 'Harbottle')]).toEqual([2, ['terms.txt']]);
  await expectVerified(app);
  app.expectClean();
  await app.page.context().close();
});

test('with the quota spent, search and Remove work, and Retry does once there is room', async ({ baseURL }, info) => {
  const app = await launch(info);
  await app.add([REPORT, file('old.txt', 'Sandwiches at noon.')], 'ready');
  await app.page.context().close();

  // Chromium remembers how much room there was, so the quota is set before the store is first written to.
  const full = await launch(info);
  const devtools = await full.page.context().newCDPSession(full.page);
  const { origin } = new URL(baseURL!);
  await devtools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1 });
  await full.add([TERMS]);
  await expect(full.page.getByRole('log', { name: 'Notices' })).toContainText('no room left');
  expect([await filesWith(full, 'Quillon'), await filesWith(full, 'Harbottle')]).toEqual([['report.txt'], []]);
  await remove(full, 'old.txt');
  await expect(full.library).toHaveAttribute('data-passages', '1');

  await devtools.send('Storage.overrideQuotaForOrigin', { origin });
  await full.page.getByRole('button', { name: 'Retry' }).click();
  await expect(full.library).toHaveAttribute('data-passages', '2');
  await full.reload();
  expect([await filesWith(full, 'Sandwiches'), await filesWith(full, 'Harbottle')]).toEqual([[], ['terms.txt']]);
  await expectVerified(full);
  full.expectClean();
  await full.page.context().close();
});

test('two tabs share one library, and either goes on when the other closes', async ({ app, context }) => {
  const other = new App(await context.newPage());
  await other.open();
  await Promise.all([app, other].map((tab) => tab.add([REPORT, TERMS])));
  expect([await app.count('files'), await other.count('files')]).toEqual([2, 2]);

  expect(await filesWith(app, 'Quillon')).toEqual(['report.txt']);
  await remove(other, 'report.txt');
  await expect(app.hits('keyword')).toHaveCount(0);

  await app.page.close();
  await other.add([file('new.txt', 'Doors open at nine.')], 'ready');
  expect(await filesWith(other, 'Doors')).toEqual(['new.txt']);
  await expectVerified(other);
  other.expectClean();
});

test('a file that kills its reader is set aside, and the others are added', async ({ unopenedApp: app, page }) => {
  const poisoned = `addEventListener('message', (event) => {
    if (!JSON.stringify(event.data).includes('poison')) return;
    event.stopImmediatePropagation();
    throw new Error('Poisoned');
  })`;
  app.allowError(/Poisoned/);
  await openWith(app, 'reader', poisoned);
  await app.add([REPORT, file('poison.txt', 'Anything.'), TERMS]);
  await expect(page.getByRole('log', { name: 'Notices' })).toContainText('poison.txt: Reading this file crashed');
  await app.reload();
  await app.until('ready');
  expect([await app.count('files'), await app.count('passages')]).toEqual([3, 2]);
  await expectVerified(app);
});

test('denied storage is said in words, and nothing is shown as saved', async ({ unopenedApp: app, page }) => {
  await openWith(app, 'library', `indexedDB.open = () => { throw new DOMException('Denied', 'SecurityError'); }`);
  await expect(page.getByText('not letting Standfinder use its storage').first()).toBeVisible();
  await app.add([REPORT]);
  expect(await app.count('passages')).toBe(0);
  await expect(page.getByRole('log', { name: 'Notices' })).toContainText('Nothing was added');
});

test('refused persistence is said in words', async ({ unopenedApp: app, page }) => {
  await page.addInitScript(
    () => (navigator.storage.persist = navigator.storage.persisted = () => Promise.resolve(false)),
  );
  await app.open('./#ready');
  await expect(page.getByText('The browser has not promised to keep the library')).toBeVisible();
});
