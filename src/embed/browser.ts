import { env } from '@huggingface/transformers';
import gpuLoader from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import gpuRuntime from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import cpuLoader from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import cpuRuntime from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import type { Embedder } from './embedder.ts';
import { givingWay } from './give-way.ts';
import { loadEmbedder } from './load.ts';
import { MODEL } from './model.ts';
import { checkAgainstReference } from './reference.ts';
import type { Backend } from './types.ts';

/** Workers are served from a folder just below the app's root, wherever that root is. */
const MODELS = new URL('../models/', location.href).pathname;

/** Rejects when the model is missing or partial, or the backend gives wrong vectors. */
export async function openEmbedder(backend: Backend): Promise<Embedder> {
  const onGpu = backend === 'webgpu';
  // A worker for each core beats threads in one worker, and needs no cross-origin isolation.
  Object.assign(env.backends.onnx.wasm ?? {}, {
    numThreads: 1,
    wasmPaths: onGpu ? { mjs: gpuLoader, wasm: gpuRuntime } : { mjs: cpuLoader, wasm: cpuRuntime },
  });
  const embedder = await loadEmbedder(MODEL, MODELS, backend, onGpu ? 'fp32' : MODEL.weights.cpu);
  await checkAgainstReference(embedder, MODEL);
  return givingWay(embedder, onGpu ? Infinity : 1);
}
