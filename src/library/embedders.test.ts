import { expose } from 'comlink';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createEmbedders } from './embedders.ts';

type Behaviour = (backend: string, method: string) => unknown;

let behave: Behaviour;
let started: string[];
let reported: string[];

/** Answers as `behave` says, through real comlink. A passage's embedding is the name of the backend that made it. */
function FakeWorker(_: URL, { name }: { name: string }) {
  started.push(name);
  const { port1, port2 } = new MessageChannel();
  const method = (called: string, reply: unknown) => async () => (await behave(name, called), reply);
  expose(
    {
      ready: method('ready', undefined),
      embedPassages: method('passages', [name]),
      embedQuery: method('query', 'vector'),
    },
    port2,
  );
  return Object.assign(port1, { terminate: () => port1.close() });
}

function open(adapter: object | null = null) {
  vi.stubGlobal('navigator', { hardwareConcurrency: 2, gpu: { requestAdapter: async () => adapter } });
  return createEmbedders((backend) => reported.push(backend));
}

const fail = () => Promise.reject(new Error('broken'));
const hang = () => new Promise(() => {});

beforeEach(() => {
  [behave, started, reported] = [() => {}, [], []];
  vi.stubGlobal('Worker', FakeWorker);
});

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

test('bulk workers start on demand, a query passes their queue, and resting settles their calls', async () => {
  behave = (_, method) => method === 'passages' && hang();
  const embedders = open();
  expect(started).toHaveLength(1);
  const batches = Array.from({ length: embedders.lanes }, () => embedders.embedPassages(['hall']));
  expect(await embedders.embedQuery('hall')).toBe('vector');
  expect(started).toHaveLength(3);
  embedders.rest();
  for (const batch of batches) expect(await batch).toMatchObject({ cause: 'ended' });
  expect(await embedders.embedQuery('hall')).toBe('vector');
});

test('a software adapter is not used', async () => {
  expect(await open({ info: { isFallbackAdapter: true } }).embedPassages(['hall'])).toMatchObject({ value: ['wasm'] });
});

test('a GPU works beside the cores until it is lost, and its batch is then done on the CPU', async () => {
  const embedders = open({ info: {} });
  const outcomes = await Promise.all([embedders.embedPassages(['hall']), embedders.embedPassages(['hall'])]);
  expect(outcomes).toMatchObject([{ value: ['webgpu'] }, { value: ['wasm'] }]);
  expect(reported.at(-1)).toBe('webgpu');

  behave = (backend) => backend === 'webgpu' && fail();
  expect(await embedders.embedPassages(['hall'])).toMatchObject({ value: ['wasm'] });
  await embedders.embedPassages(['hall']);
  expect(reported.at(-1)).toBe('wasm');
  expect(started.filter((name) => name === 'webgpu')).toHaveLength(1);
});

test('a batch whose worker fails is tried once more, and no more', async () => {
  let tries = 0;
  behave = (_, method) => method === 'passages' && ++tries !== 2 && fail();
  const embedders = open();
  expect(await embedders.embedPassages(['hall'])).toMatchObject({ ok: true });
  expect(await embedders.embedPassages(['hall'])).toMatchObject({ cause: 'threw' });
  expect(tries).toBe(4);
});

test('without a model every call settles and no more workers start, until it is repaired', async () => {
  behave = fail;
  const embedders = open();
  expect(await embedders.embedPassages(['hall'])).toMatchObject({ cause: 'unavailable' });
  expect(await embedders.embedPassages(['hall'])).toMatchObject({ cause: 'unavailable' });
  expect(await embedders.embedQuery('hall')).toBeUndefined();
  expect(started).toHaveLength(2);

  behave = () => {};
  vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 60_000);
  expect(await embedders.embedQuery('hall')).toBe('vector');
  expect(reported).toEqual(['unavailable', 'wasm']);
});
