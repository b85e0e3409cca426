import { type OnnxTensor, readOnnx } from '../onnx-file.ts';

/** Each value is `(byte - zero) * scale`. */
export interface Table {
  bytes: Uint8Array;
  zero: number;
  scale: number;
}

export interface Matrix {
  inputs: number;
  outputs: number;
  /** A row for each input, with values from -64 to 64, and a scale for each column. */
  values: Int8Array;
  scales: Float32Array;
  biases: Float32Array;
}

export interface Norm {
  gains: Float32Array;
  biases: Float32Array;
}

/** In the order that a layer uses them, which is also their order in the file. */
const MATRICES = {
  query: 'attention.self.query',
  key: 'attention.self.key',
  value: 'attention.self.value',
  mix: 'attention.output.dense',
  widen: 'intermediate.dense',
  narrow: 'output.dense',
};

export type Layer = Record<keyof typeof MATRICES, Matrix> & { attentionNorm: Norm; outputNorm: Norm };

export interface BertWeights {
  words: Table;
  positions: Table;
  types: Table;
  norm: Norm;
  layers: Layer[];
}

/**
 * Finds BERT's weights in an ONNX file that was exported from PyTorch and quantised by column to a reduced range, as
 * transformers.js models are. Throws for any other file.
 */
export function readBertWeights(file: Uint8Array, layers: number): BertWeights {
  const { tensors } = readOnnx(file);

  function tensor(name: string): OnnxTensor {
    const found = tensors.get(name);
    if (!found) throw new Error(`The weights have no ${name}.`);
    return found;
  }

  function floats(name: string): Float32Array {
    const { bytes, numbers } = tensor(name);
    return bytes ? new Float32Array(new Uint8Array(bytes).buffer) : Float32Array.from(numbers);
  }

  function table(name: string): Table {
    const prefix = `embeddings.${name}_embeddings.weight`;
    return {
      // A copy, so that the file's memory can be freed.
      bytes: new Uint8Array(tensor(`${prefix}_quantized`).bytes ?? []),
      zero: tensor(`${prefix}_zero_point`).numbers[0],
      scale: floats(`${prefix}_scale`)[0],
    };
  }

  const norm = (name: string): Norm => ({
    gains: floats(`${name}.LayerNorm.weight`),
    biases: floats(`${name}.LayerNorm.bias`),
  });

  // The export drops the matrices' names, and keeps only those of their biases.
  const unnamed = [...tensors.keys()].flatMap((name) => /^(onnx::MatMul_\d+)_quantized$/.exec(name)?.[1] ?? []);

  function nextMatrix(name: string): Matrix {
    const prefix = unnamed.shift();
    const { dims, bytes = new Uint8Array() } = tensor(`${prefix}_quantized`);
    const values = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    const scales = floats(`${prefix}_scale`);
    const [inputs, outputs] = dims;
    let fits = scales.length === outputs;
    for (let i = 0; i < values.length && fits; i++) fits = Math.abs(values[i]) <= 64;
    if (!fits) throw new Error(`${name} is not quantised by column to seven bits.`);
    return { inputs, outputs, values, scales, biases: floats(`${name}.bias`) };
  }

  return {
    words: table('word'),
    positions: table('position'),
    types: table('token_type'),
    norm: norm('embeddings'),
    layers: Array.from({ length: layers }, (_, index) => {
      const layer = `encoder.layer.${index}`;
      const matrices = Object.entries(MATRICES).map(([role, name]) => [role, nextMatrix(`${layer}.${name}`)]);
      return {
        ...Object.fromEntries(matrices),
        attentionNorm: norm(`${layer}.attention.output`),
        outputNorm: norm(`${layer}.output`),
      } as Layer;
    }),
  };
}
