import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { DEFAULT_MODEL } from '../src/embed/default-model.ts';
import { WEIGHTS_FILES } from '../src/embed/description.ts';
import { cosine } from '../src/embed/reference.ts';
import type { Backend } from '../src/embed/types.ts';
import { type App, test as base, expect, file } from './app.ts';
import { DIST, LAUNCH_OPTIONS } from './environment.ts';
import { Host } from './host.ts';

const SOFTWARE_GPU = ['--enable-unsafe-webgpu', '--use-webgpu-adapter=swiftshader', '--enable-unsafe-swiftshader'];
const WEIGHTS = `models/${DEFAULT_MODEL.name}/${WEIGHTS_FILES.q8}`;
/** Short, because the software adapter is slow. */
const DOGS = file('a.txt', 'Dogs are banned.');
const LUNCH = file('b.txt', 'Lunch is served.');

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = new Host();
    await host.start();
    await use(host);
    await host.stop();
  },
});

test.use({ launchOptions: { ...LAUNCH_OPTIONS, args: [...LAUNCH_OPTIONS.args, ...SOFTWARE_GPU] } });

const scriptsOf = (worker: string) =>
  readdirSync(path.join(DIST, 'assets'))
    .filter((name) => name.startsWith(`${worker}-`) && name.endsWith('.js'))
    .map((name) => `assets/${name}`);

function runFirstIn(host: Host, worker: string, code: string) {
  for (const script of scriptsOf(worker)) {
    host.replace(script, 'text/javascript', `${code};${readFileSync(path.join(DIST, script), 'utf8')}`);
  }
}

const passForRealGpu = (host: Host) =>
  runFirstIn(host, 'library', `Object.defineProperty(GPUAdapterInfo.prototype, 'isFallbackAdapter', { value: false })`);

const withhold = (host: Host, name: string) => host.overrides.set(name, (response) => response.writeHead(404).end());

/** Calls the built embedder worker in comlink's wire format. */
function embedOn(page: Page, backend: Backend, texts: string[]) {
  return page.evaluate(
    async ([script, name, value]) => {
      const worker = new Worker(script, { type: 'module', name });
      worker.postMessage({ id: '1', type: 'APPLY', path: ['embedPassages'], argumentList: [{ type: 'RAW', value }] });
      const { data } = await new Promise<MessageEvent>((resolve) => (worker.onmessage = resolve));
      worker.terminate();
      return (data.value as { vector: Int8Array }[]).map(({ vector }) => [...vector]);
    },
    [scriptsOf('embedder')[0], backend, texts] as const,
  );
}

async function expectFoundByMeaning(app: App, query: string, name: string) {
  await app.search(query);
  expect((await app.hitFiles('vector'))[0]).toBe(name);
}

test('WebGPU and WASM give the same vectors', async ({ unopenedApp: app, host }) => {
  const texts = ['Stand 4C12 was rebooked.', 'Hall 4', 'Fees rose by 12% in May.'];
  await app.open(host.url);
  const gpu = await embedOn(app.page, 'webgpu', texts);
  const cpu = await embedOn(app.page, 'wasm', texts);
  texts.forEach((_, index) => expect(cosine(gpu[index], cpu[index])).toBeGreaterThan(0.98));
  expect(cosine(gpu[0], gpu[2])).toBeLessThan(0.5);
});

test('a GPU is used and named, and the CPU takes over when it is lost', async ({ unopenedApp: app, host }) => {
  passForRealGpu(host);
  app.allowError(/Device was lost|Inputs given to model/);
  // The device is lost in the middle of the second file's forward pass, after the worker has proven itself.
  runFirstIn(
    host,
    'embedder',
    `{ let doomed, proven;
       addEventListener('message', ({ data }) => (doomed ||= JSON.stringify(data).includes('Lunch')));
       const { mapAsync } = GPUBuffer.prototype;
       GPUBuffer.prototype.mapAsync = function (...args) { proven = true; return mapAsync.apply(this, args); };
       const { createCommandEncoder } = GPUDevice.prototype;
       GPUDevice.prototype.createCommandEncoder = function (...args) {
         if (doomed && proven) this.destroy();
         return createCommandEncoder.apply(this, args);
       } }`,
  );
  await app.open(host.url);
  await app.add([DOGS], 'ready');
  await expect(app.page.getByText('(WebGPU)')).toBeAttached();

  await app.add([LUNCH], 'ready');
  await expect(app.page.getByText('(WASM)')).toBeAttached();
  await expectFoundByMeaning(app, 'pets', DOGS.name);
  await expectFoundByMeaning(app, 'food', LUNCH.name);
});

test('a GPU that gives wrong vectors with no error is not used', async ({ unopenedApp: app, host }) => {
  passForRealGpu(host);
  runFirstIn(
    host,
    'embedder',
    `{ const read = GPUBuffer.prototype.getMappedRange;
       GPUBuffer.prototype.getMappedRange = function (...range) {
         const bytes = read.apply(this, range);
         if (this.usage & GPUBufferUsage.MAP_READ) new Float32Array(bytes).reverse(), console.info('garbled');
         return bytes;
       } }`,
  );
  const garbled = app.page.waitForEvent('console', { predicate: (line) => line.text() === 'garbled', timeout: 0 });
  await app.open(host.url);
  await app.add([DOGS], 'ready');
  await garbled;
  await expect(app.page.getByText('(WASM)')).toBeAttached();
  await app.add([LUNCH], 'ready');
  await expectFoundByMeaning(app, 'pets', DOGS.name);
});

const DAMAGE: Record<string, (host: Host) => void> = {
  missing: (host) => withhold(host, WEIGHTS),
  'cut short': (host) =>
    host.overrides.set(WEIGHTS, (response) => response.end(readFileSync(path.join(DIST, WEIGHTS)).subarray(0, 1e7))),
  "replaced by a host's fallback page": (host) =>
    host.replace(`models/${DEFAULT_MODEL.name}/tokenizer.json`, 'text/html', '<!doctype html>'),
};

for (const [how, damage] of Object.entries(DAMAGE)) {
  test(`with the model ${how}, search is by keyword until it is back`, async ({ unopenedApp: app, host }) => {
    app.allowError(/404/);
    damage(host);
    await app.open(host.url);
    await app.add([DOGS], 'ready');
    await expect(app.page.getByText('Keyword search only').first()).toBeVisible();
    await app.search('dogs');
    expect(await app.hitFiles('keyword')).toEqual([DOGS.name]);

    host.overrides.clear();
    await app.reload();
    await app.add([LUNCH], 'ready');
    await expectFoundByMeaning(app, 'pets', DOGS.name);
    expect(host.requests.filter((request) => request.includes('asyncify'))).toEqual([]);
  });
}
