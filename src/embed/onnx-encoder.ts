import { AutoModel, Tensor } from '@huggingface/transformers';
import { batchByLength } from './batches.ts';
import type { ModelDescription, Precision } from './description.ts';
import type { Encoder } from './embedder.ts';

/** `cpu` is the native runtime, under Node. */
export type Device = 'wasm' | 'webgpu' | 'cpu';

/** Saves about 6% of a forward pass, and leaves quantised vectors as close to full ones as they were. */
const FAST_GELU = { extra: { optimization: { enable_gelu_approximation: '1' } } };

/** Runs any model through transformers.js. AutoModel gives the token vectors, which a pipeline would pool away. */
export async function loadOnnxEncoder(model: ModelDescription, device: Device, dtype: Precision): Promise<Encoder> {
  const network = await AutoModel.from_pretrained(model.name, {
    device,
    dtype,
    session_options: { intraOpNumThreads: 1, logSeverityLevel: 3, ...(device === 'wasm' && FAST_GELU) },
  });

  async function run(batch: number[][]): Promise<Float32Array[]> {
    const width = Math.max(...batch.map((ids) => ids.length));
    const padded = (value: (id: number) => number): Tensor => {
      const data = new BigInt64Array(batch.length * width);
      batch.forEach((ids, row) => ids.forEach((id, column) => (data[row * width + column] = BigInt(value(id)))));
      return new Tensor('int64', data, [batch.length, width]);
    };
    const outputs = (await network({
      input_ids: padded((id) => id),
      attention_mask: padded(() => 1),
      token_type_ids: padded(() => 0),
    })) as Partial<Record<string, Tensor>>;
    // The second name is the one that sentence-transformers exports.
    const states = (outputs.last_hidden_state ?? outputs.token_embeddings)?.data as Float32Array | undefined;
    if (!states) throw new Error('The model gives no token vectors (last_hidden_state or token_embeddings).');
    return batch.map((ids, row) =>
      states.subarray(row * width * model.dimensions, (row * width + ids.length) * model.dimensions),
    );
  }

  return async (sequences) => {
    // On a CPU padding is pure waste, and a quantised vector would depend on its neighbours in the batch.
    const batches =
      device === 'webgpu' ? batchByLength(sequences.map((ids) => ids.length)) : sequences.map((_, index) => [index]);
    const states = new Array<Float32Array>(sequences.length);
    for (const batch of batches) {
      (await run(batch.map((index) => sequences[index]))).forEach((rows, place) => (states[batch[place]] = rows));
    }
    return states;
  };
}
