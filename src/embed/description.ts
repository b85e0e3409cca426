export type Precision = 'q8' | 'fp32';

/** Everything that the app knows about a model. `scripts/model.ts` works it out from the model's own files. */
export interface ModelDescription {
  /** Changes whenever vectors would. */
  id: string;
  /** Also its folder under `models/`. */
  name: string;
  /** As the model's card gives it. */
  license?: string;
  dimensions: number;
  pooling: 'mean' | 'cls';
  prefixes: { query: string; passage: string };
  /** The most tokens in one forward pass, special and prefix tokens included. */
  tokenLimit: number;
  /** Quantised weights have given wrong vectors on WebGPU, so a model without fp32 weights stays on the CPU. */
  weights: { cpu: Precision; gpu?: 'fp32' };
  /** The size of the CPU's weights. */
  megabytes: number;
  /** The cosine above which a passage is close in meaning. Models differ widely: E5's cosines are all above 0.7. */
  close: number;
  /** How the vectors of REFERENCE_TEXTS begin, on a backend known to be right. */
  reference: number[][];
}

export const WEIGHTS_FILES: Record<Precision, string> = { q8: 'onnx/model_quantized.onnx', fp32: 'onnx/model.onnx' };
