import { hasRealAdapter } from '../embed/webgpu.ts';
import { MODEL } from '../embed/model.ts';
import type { Backend, EmbedderApi, PassageEmbedding, QueryEmbedding } from '../embed/types.ts';
import type { Outcome, Status } from './api.ts';
import { supervise, type Supervised } from './supervisor.ts';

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
const BATCH_SIZE: Record<Backend, number> = { wasm: 8, webgpu: 32 };
/** Each worker holds its own copy of the model, and about two more while it loads. */
const WORKER_MEGABYTES = 60 + 3 * MODEL.megabytes;
const UNAVAILABLE = { ok: false, cause: 'unavailable', message: 'The meaning model could not be loaded.' } as const;

/** Spelt out twice, because the bundler reads a worker's options from the source. */
const startOnCpu = (): Worker =>
  new Worker(new URL('../../workers/embedder.ts', import.meta.url), { type: 'module', name: 'wasm' });
const startOnGpu = (): Worker =>
  new Worker(new URL('../../workers/embedder.ts', import.meta.url), { type: 'module', name: 'webgpu' });

/** One for each core, as far as a quarter of the machine's memory allows. */
function cpuWorkerCount(): number {
  const { hardwareConcurrency, deviceMemory = 8 } = navigator as { hardwareConcurrency: number; deviceMemory?: number };
  return Math.ceil(Math.min(hardwareConcurrency, (deviceMemory * 1024) / 4 / WORKER_MEGABYTES));
}

const isFinal = (outcome: Outcome<unknown>): boolean => outcome.ok || outcome.cause === 'ended';

interface BulkWorker {
  backend: Backend;
  supervised: Supervised<EmbedderApi>;
  batches: number;
}

function bulkWorker(backend: Backend): BulkWorker {
  return { backend, supervised: supervise(backend === 'webgpu' ? startOnGpu : startOnCpu), batches: 0 };
}

export function createEmbedders(onBackend: (backend: Status['model']['backend']) => void): Embedders {
  const queries = supervise<EmbedderApi>(startOnCpu);
  let workers = Array.from({ length: cpuWorkerCount() }, () => bulkWorker('wasm'));
  let backend: Status['model']['backend'] = 'loading';
  let retryAt = Infinity;
  let loaded = load();
  const gpuSought = seekGpu();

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

  /** The GPU works beside the cores, not in their place, since a laptop's may well be the slower of the two. */
  async function seekGpu(): Promise<void> {
    if (MODEL.weights.gpu && (await hasRealAdapter())) workers = [bulkWorker('webgpu'), ...workers];
  }

  /** Goes to the first of the least busy workers, so a small job starts only one, and a fast one gets more. */
  async function embed(texts: string[]): Promise<Outcome<PassageEmbedding[]>> {
    const worker = workers.reduce((best, next) => (next.batches < best.batches ? next : best));
    worker.batches++;
    const outcome = await worker.supervised.call((remote) => remote.embedPassages(texts), TIMEOUT_MS);
    worker.batches--;
    if (worker.backend === 'wasm' || isFinal(outcome)) {
      if (worker.backend === 'webgpu' && outcome.ok) report('webgpu');
      return outcome;
    }
    // A GPU that has failed in any way is not tried again until the app is reopened.
    workers = workers.filter((other) => other !== worker);
    if (backend === 'webgpu') report('wasm');
    return embed(texts);
  }

  return {
    // Two for each worker, so that the next batch is waiting when one ends.
    get lanes() {
      return 2 * workers.length;
    },
    get batchSize() {
      return BATCH_SIZE[backend === 'webgpu' ? 'webgpu' : 'wasm'];
    },
    async embedPassages(texts) {
      // Bulk workers load beside the query worker, not after it, unless the model is known to be missing.
      if (backend === 'unavailable' && !(await available())) return UNAVAILABLE;
      await gpuSought;
      const outcome = await embed(texts);
      if (isFinal(outcome)) return outcome;
      return (await available()) ? embed(texts) : UNAVAILABLE;
    },
    async embedQuery(text) {
      if (!(await available())) return undefined;
      const outcome = await queries.call((remote) => remote.embedQuery(text), TIMEOUT_MS);
      if (outcome.ok) return outcome.value;
      loaded = load();
      return undefined;
    },
    rest() {
      for (const { supervised } of workers) supervised.end();
    },
  };
}
