import { AutoTokenizer, env } from '@huggingface/transformers';
import type { ModelDescription } from './description.ts';
import { createEmbedder, type Embedder, type Encoder } from './embedder.ts';
import { createTokeniser } from './tokenise.ts';

/** `models` holds the model's folder. In a browser it must be a path, not a URL, or no tokenizer is found. */
export async function loadEmbedder(
  model: ModelDescription,
  models: string,
  loadEncoder: () => Promise<Encoder>,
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
  const [tokenizer, encoder] = await Promise.all([AutoTokenizer.from_pretrained(model.name), loadEncoder()]);
  return createEmbedder(model, createTokeniser(tokenizer), encoder);
}
