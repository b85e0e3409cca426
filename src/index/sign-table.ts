/** For each byte of sign bits and each of its 256 values: the dot product of those signs, as ±1, with `vector`. */
export function signTable(vector: Float32Array): Float32Array {
  const bytes = Math.ceil(vector.length / 8);
  const table = new Float32Array(bytes * 256);
  for (let byte = 0; byte < bytes; byte++) {
    const base = byte * 256;
    const eight = vector.subarray(byte * 8, byte * 8 + 8);
    table[base] = -eight.reduce((sum, value) => sum + value, 0);
    for (let bits = 1; bits < 256; bits++) {
      const lowest = 31 - Math.clz32(bits & -bits);
      table[base + bits] = table[base + (bits & (bits - 1))] + 2 * (eight[lowest] ?? 0);
    }
  }
  return table;
}

/** The dot product of the table's vector with the signs that start at `start`. */
export function signDot(table: Float32Array, signs: Uint8Array, start: number): number {
  let even = 0,
    odd = 0,
    base = 0,
    at = start;
  for (; base + 1024 <= table.length; base += 1024, at += 4) {
    even += table[base + signs[at]] + table[base + 256 + signs[at + 1]];
    odd += table[base + 512 + signs[at + 2]] + table[base + 768 + signs[at + 3]];
  }
  for (; base < table.length; base += 256) even += table[base + signs[at++]];
  return even + odd;
}
