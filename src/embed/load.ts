import { AutoTokenizer, env } from '@huggingface/transformers';
import type { ModelDescription, Precision } from './description.ts';
import { createEmbedder, type Embedder } from './embedder.ts';
import { type Device, loadOnnxEncoder } from './onnx-encoder.ts';
import { createTokeniser } from './tokenise.ts';

/** `models` holds the model's folder. In a browser it must be a path, not a URL, or no tokenizer is found. */
export async function loadEmbedder(
  model: ModelDescription,
  models: string,
  device: Device,
  precision: Precision,
): Promise<Embedder> {
  // The service worker is the only cache: the library's own would keep a host's fallback page as the model.
  Object.assign(env, {
    allowRemoteModels: false,
    allowLocalModels: true,
    localModelPath: models,
    useBrowserCache: false,
    useFSCache: false,
    useWasmCache: false,
  });
  const [tokenizer, encoder] = await Promise.all([
    AutoTokenizer.from_pretrained(model.name),
    loadOnnxEncoder(model, device, precision),
  ]);
  return createEmbedder(model, createTokeniser(tokenizer), encoder);
}
