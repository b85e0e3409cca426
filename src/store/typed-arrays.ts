/** The typed arrays that a stored record or a pack may name. */
export const ARRAYS = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

export type ArrayName = keyof typeof ARRAYS;
