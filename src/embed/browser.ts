import { env } from '@huggingface/transformers';
import gpuLoader from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.mjs?url';
import gpuRuntime from 'onnxruntime-web/ort-wasm-simd-threaded.asyncify.wasm?url';
import cpuLoader from 'onnxruntime-web/ort-wasm-simd-threaded.mjs?url';
import cpuRuntime from 'onnxruntime-web/ort-wasm-simd-threaded.wasm?url';
import { createBertEncoder } from './bert/encoder.ts';
import { KERNELS_FILE, WEIGHTS_FILES } from './description.ts';
import type { Embedder, Encoder } from './embedder.ts';
import { loadEmbedder } from './load.ts';
import { MODEL } from './model.ts';
import { loadOnnxEncoder } from './onnx-encoder.ts';
import { checkAgainstReference } from './reference.ts';
import type { Backend } from './types.ts';

/** Workers are served from a folder just below the app's root, wherever that root is. */
const MODELS = new URL('../models/', location.href).pathname;

async function download(file: string): Promise<ArrayBuffer> {
  const response = await fetch(MODELS + file);
  if (!response.ok) throw new Error(`${file} is missing.`);
  return response.arrayBuffer();
}

async function loadKernels(): Promise<Encoder> {
  // Compiled first: a browser without relaxed SIMD fails here, before the weights are fetched.
  const compiled = await WebAssembly.compile(await download(KERNELS_FILE));
  return createBertEncoder(MODEL, compiled, new Uint8Array(await download(`${MODEL.name}/${WEIGHTS_FILES.q8}`)));
}

function loadRuntime(backend: Backend): Promise<Encoder> {
  const onGpu = backend === 'webgpu';
  // A worker for each core beats threads in one worker, and needs no cross-origin isolation.
  Object.assign(env.backends.onnx.wasm ?? {}, {
    numThreads: 1,
    wasmPaths: onGpu ? { mjs: gpuLoader, wasm: gpuRuntime } : { mjs: cpuLoader, wasm: cpuRuntime },
  });
  return loadOnnxEncoder(MODEL, backend, onGpu ? 'fp32' : MODEL.weights.cpu);
}

async function proven(loadEncoder: () => Promise<Encoder>): Promise<Embedder> {
  const embedder = await loadEmbedder(MODEL, MODELS, loadEncoder);
  await checkAgainstReference(embedder, MODEL);
  return embedder;
}

/** Rejects when the model is missing or partial, or the backend gives wrong vectors. */
export function openEmbedder(backend: Backend): Promise<Embedder> {
  const onRuntime = (): Promise<Embedder> => proven(() => loadRuntime(backend));
  return backend === 'wasm' && MODEL.bert ? proven(loadKernels).catch(onRuntime) : onRuntime();
}
