import type { ModelDescription, Precision } from './description.ts';
import type { Embedder } from './embedder.ts';
import { loadEmbedder } from './load.ts';

/** The same embedder on the native runtime, for proving a model and for experiments. */
export function openNodeEmbedder(
  model: ModelDescription,
  models: string,
  precision: Precision = model.weights.cpu,
): Promise<Embedder> {
  return loadEmbedder(model, models, 'cpu', precision);
}
