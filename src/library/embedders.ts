import { hasRealAdapter } from '../embed/webgpu.ts';
import { MODEL } from '../embed/model.ts';
import type { Backend, EmbedderApi, PassageEmbedding, QueryEmbedding } from '../embed/types.ts';
import type { Outcome, Status } from './api.ts';
import { supervise } from './supervisor.ts';

export interface Embedders {
  /** Batches worth having in flight. It and `batchSize` change when the GPU joins or leaves. */
  readonly lanes: number;
  readonly batchSize: number;
  /** Always settles. The cause is `unavailable` when the model cannot be loaded, and `ended` after `rest()`. */
  embedPassages(texts: string[]): Promise<Outcome<PassageEmbedding[]>>;
  /** Has a worker of its own, so it never waits behind passages. Undefined when there is no model. */
  embedQuery(text: string): Promise<QueryEmbedding | undefined>;
  /** Ends the bulk workers, and frees their memory. The next batch starts them again. */
  rest(): void;
}

const TIMEOUT_MS = 180_000;
/** A model that failed to load is tried again, in case it has been repaired, but not on every keystroke. */
const RETRY_MS = 30_000;
const BATCH_SIZE: Record<Backend, number> = { wasm: 8, webgpu: 64 };
/** Each worker holds its own copy of the model, and about two more while it loads. */
const WORKER_MEGABYTES = 60 + 3 * MODEL.megabytes;
const UNAVAILABLE = { ok: false, cause: 'unavailable', message: 'The meaning model could not be loaded.' } as const;

/** Spelt out twice, because the bundler reads a worker's options from the source. */
const startOnCpu = (): Worker =>
  new Worker(new URL('../../workers/embedder.ts', import.meta.url), { type: 'module', name: 'wasm' });
const startOnGpu = (): Worker =>
  new Worker(new URL('../../workers/embedder.ts', import.meta.url), { type: 'module', name: 'webgpu' });

/** One for each core, as far as a quarter of the machine's memory allows. */
function bulkWorkerCount(): number {
  const { hardwareConcurrency, deviceMemory = 8 } = navigator as { hardwareConcurrency: number; deviceMemory?: number };
  return Math.ceil(Math.min(hardwareConcurrency, (deviceMemory * 1024) / 4 / WORKER_MEGABYTES));
}

export function createEmbedders(onBackend: (backend: Status['model']['backend']) => void): Embedders {
  const queries = supervise<EmbedderApi>(startOnCpu);
  const gpu = supervise<EmbedderApi>(startOnGpu);
  const cpus = Array.from({ length: bulkWorkerCount() }, () => ({
    worker: supervise<EmbedderApi>(startOnCpu),
    batches: 0,
  }));
  let backend: Status['model']['backend'] = 'loading';
  let gpuWorthTrying = MODEL.weights.gpu ? hasRealAdapter() : Promise.resolve(false);
  let retryAt = Infinity;
  let loaded = load();

  function report(next: typeof backend): void {
    if (next !== backend) onBackend((backend = next));
  }

  async function load(): Promise<boolean> {
    retryAt = Infinity;
    const { ok } = await queries.call((remote) => remote.ready(), TIMEOUT_MS);
    if (!ok) retryAt = Date.now() + RETRY_MS;
    if (!ok || backend !== 'webgpu') report(ok ? 'wasm' : 'unavailable');
    return ok;
  }

  function available(): Promise<boolean> {
    if (Date.now() >= retryAt) loaded = load();
    return loaded;
  }

  /** Undefined once the GPU has failed in any way: it is not tried again until the app is reopened. */
  async function onGpu(texts: string[]): Promise<Outcome<PassageEmbedding[]> | undefined> {
    if (!(await gpuWorthTrying)) return undefined;
    const outcome = await gpu.call((remote) => remote.embedPassages(texts), TIMEOUT_MS);
    if (outcome.ok) report('webgpu');
    if (outcome.ok || outcome.cause === 'ended') return outcome;
    gpuWorthTrying = Promise.resolve(false);
    report('wasm');
    return undefined;
  }

  /** The first of the least busy workers, so that a small job starts only one. */
  async function onCpu(texts: string[]): Promise<Outcome<PassageEmbedding[]>> {
    const cpu = cpus.reduce((best, next) => (next.batches < best.batches ? next : best));
    cpu.batches++;
    const outcome = await cpu.worker.call((remote) => remote.embedPassages(texts), TIMEOUT_MS);
    cpu.batches--;
    return outcome;
  }

  return {
    // Two for each worker, so that the next batch is waiting when one ends.
    get lanes() {
      return 2 * (backend === 'webgpu' ? 1 : cpus.length);
    },
    get batchSize() {
      return BATCH_SIZE[backend === 'webgpu' ? 'webgpu' : 'wasm'];
    },
    async embedPassages(texts) {
      // Bulk workers load beside the query worker, not after it, unless the model is known to be missing.
      if (backend === 'unavailable' && !(await available())) return UNAVAILABLE;
      const outcome = (await onGpu(texts)) ?? (await onCpu(texts));
      if (outcome.ok || outcome.cause === 'ended') return outcome;
      return (await available()) ? onCpu(texts) : UNAVAILABLE;
    },
    async embedQuery(text) {
      if (!(await available())) return undefined;
      const outcome = await queries.call((remote) => remote.embedQuery(text), TIMEOUT_MS);
      if (outcome.ok) return outcome.value;
      loaded = load();
      return undefined;
    },
    rest() {
      gpu.end();
      for (const { worker } of cpus) worker.end();
    },
  };
}
