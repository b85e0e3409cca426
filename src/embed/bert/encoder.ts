import type { ModelDescription } from '../description.ts';
import type { Encoder } from '../embedder.ts';
import { type Matrix, type Norm, readBertWeights, type Table } from './weights.ts';

type Kernel = 'quantise' | 'pack' | 'linear' | 'attend' | 'gelu' | 'addAndNormalise';
/** The exports of kernels.as, which documents their arguments. */
type Kernels = Record<Kernel, (...args: number[]) => void> & { memory: WebAssembly.Memory };

const PAGE_BYTES = 65_536;
const FLOAT_BYTES = 4;

/**
 * BERT's forward pass on relaxed SIMD, which the published ONNX runtime is built without. It takes the same quantised
 * weights. Activations get a scale for each token, where that runtime has one for the whole text.
 */
export async function createBertEncoder(
  model: ModelDescription,
  compiled: WebAssembly.Module,
  onnx: Uint8Array,
): Promise<Encoder> {
  if (!model.bert) throw new Error(`${model.name} is not a BERT.`);
  const { heads, epsilon } = model.bert;
  const width = model.dimensions;
  const { words, positions, types, norm, layers } = readBertWeights(onnx, model.bert.layers);
  const kernels = (await WebAssembly.instantiate(compiled)).exports as Kernels;
  const { memory } = kernels;
  const inner = layers[0].widen.outputs;
  let top = memory.buffer.byteLength;

  /** Nothing is ever freed: the weights and buffers last as long as the worker. */
  function allocate(bytes: number): number {
    const address = top;
    top += Math.ceil(bytes / 64) * 64;
    memory.grow(Math.ceil(top / PAGE_BYTES) - memory.buffer.byteLength / PAGE_BYTES);
    return address;
  }

  function upload(floats: Float32Array): number {
    const address = allocate(floats.byteLength);
    new Float32Array(memory.buffer, address).set(floats);
    return address;
  }

  const capacity = Math.ceil(model.tokenLimit / 8) * 8;
  const buffer = (columns: number): number => allocate(capacity * columns * FLOAT_BYTES);
  const [states, update, queries, keys, values] = Array.from({ length: 5 }, () => buffer(width));
  const widened = buffer(inner);
  const bytes = allocate(capacity * inner);
  const notes = buffer(2);
  const scratch = allocate(Math.max(width * inner, capacity * (2 * (width / heads) + 4) * FLOAT_BYTES));

  const quantise = (from: number, rows: number, columns: number): void =>
    kernels.quantise(from, rows, columns, bytes, notes);

  /** The step multiplies whatever was quantised last. */
  function linearStep(matrix: Matrix, to: number): (rows: number) => void {
    const { inputs, outputs } = matrix;
    const [packed, scales, biases] = [allocate(inputs * outputs), upload(matrix.scales), upload(matrix.biases)];
    new Int8Array(memory.buffer, scratch).set(matrix.values);
    kernels.pack(scratch, inputs, outputs, packed);
    return (rows) => kernels.linear(bytes, notes, rows, inputs, packed, scales, biases, outputs, to);
  }

  function normStep(weights: Norm): (rows: number) => void {
    const [gains, biases] = [upload(weights.gains), upload(weights.biases)];
    return (rows) => kernels.addAndNormalise(states, update, rows, width, gains, biases, epsilon);
  }

  const steps = [normStep(norm)];
  for (const layer of layers) {
    steps.push(
      (rows) => quantise(states, rows, width),
      linearStep(layer.query, queries),
      linearStep(layer.key, keys),
      linearStep(layer.value, values),
      (rows) => kernels.attend(queries, keys, values, rows, width, heads, scratch, update),
      (rows) => quantise(update, rows, width),
      linearStep(layer.mix, update),
      normStep(layer.attentionNorm),
      (rows) => quantise(states, rows, width),
      linearStep(layer.widen, widened),
      (rows) => kernels.gelu(widened, rows * inner),
      (rows) => quantise(widened, rows, inner),
      linearStep(layer.narrow, update),
      normStep(layer.outputNorm),
    );
  }

  const stateFloats = new Float32Array(memory.buffer, states, capacity * width);
  const updateFloats = new Float32Array(memory.buffer, update, capacity * width);
  const lookUp = (table: Table, row: number, d: number): number =>
    (table.bytes[row * width + d] - table.zero) * table.scale;

  function forward(ids: number[]): Float32Array {
    ids.forEach((id, row) => {
      for (let d = 0; d < width; d++) {
        stateFloats[row * width + d] = lookUp(words, id, d);
        updateFloats[row * width + d] = lookUp(positions, row, d) + lookUp(types, 0, d);
      }
    });
    for (const step of steps) step(ids.length);
    return stateFloats.slice(0, ids.length * width);
  }

  return (sequences) => Promise.resolve(sequences.map(forward));
}
