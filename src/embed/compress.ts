import { TOKEN_BYTES, TOKEN_DIMENSIONS } from './types.ts';

export function unitLength(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector);
  return vector.map((value) => value / length);
}

export function toInt8(vector: Float32Array): Int8Array {
  const scale = 127 / Math.max(...vector.map(Math.abs));
  return Int8Array.from(vector, (value) => Math.round(value * scale));
}

export function signBits(tokens: Float32Array[]): Uint8Array {
  const signs = new Uint8Array(tokens.length * TOKEN_BYTES);
  tokens.forEach((token, index) => {
    for (let d = 0; d < TOKEN_DIMENSIONS; d++) signs[index * TOKEN_BYTES + (d >> 3)] |= +(token[d] > 0) << (d & 7);
  });
  return signs;
}

export function leadingDimensions(tokens: Float32Array[]): Float32Array {
  const leading = new Float32Array(tokens.length * TOKEN_DIMENSIONS);
  tokens.forEach((token, i) => leading.set(unitLength(token.subarray(0, TOKEN_DIMENSIONS)), i * TOKEN_DIMENSIONS));
  return leading;
}
