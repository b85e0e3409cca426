// The arithmetic of a BERT layer, in AssemblyScript. Arguments of type usize are addresses or sizes in bytes.
// Rows are taken four at a time and columns eight at a time, so buffers need that much room past their last row.
// No row's result depends on the rows past the last.

@inline function madd(a: v128, b: v128, c: v128): v128 {
  return f32x4.relaxed_madd(a, b, c);
}

@inline function dot(signed: v128, sevenBit: v128, sum: v128): v128 {
  return i32x4.relaxed_dot_i8x16_i7x16_add_s(signed, sevenBit, sum);
}

@inline function total(v: v128): f32 {
  return f32x4.extract_lane(v, 0) + f32x4.extract_lane(v, 1) + f32x4.extract_lane(v, 2) + f32x4.extract_lane(v, 3);
}

@inline function largest(v: v128): f32 {
  const pairs = f32x4.pmax(v, f32x4.shuffle(v, v, 2, 3, 0, 1));
  return max(f32x4.extract_lane(pairs, 0), f32x4.extract_lane(pairs, 1));
}

/** Adding 1.5 * 2^23 to a small float leaves the nearest integer in its low bits. */
const ROUNDER: f32 = 12582912;

/** 2^x, to about five digits: the whole part goes into the exponent's bits, and a polynomial gives the rest. */
@inline function exp2(x: v128): v128 {
  x = f32x4.relaxed_min(f32x4.relaxed_max(x, f32x4.splat(-60)), f32x4.splat(60));
  const whole = f32x4.add(x, f32x4.splat(ROUNDER));
  const rest = f32x4.sub(x, f32x4.sub(whole, f32x4.splat(ROUNDER)));
  let power = madd(rest, f32x4.splat(0.0096181), f32x4.splat(0.0558383));
  power = madd(rest, power, f32x4.splat(0.2402265));
  power = madd(rest, power, f32x4.splat(0.6931367));
  power = madd(rest, power, f32x4.splat(1));
  return i32x4.add(power, i32x4.shl(whole, 23));
}

@inline function rounded(at: usize, factor: v128): v128 {
  return i32x4.sub(madd(v128.load(at), factor, f32x4.splat(ROUNDER)), f32x4.splat(ROUNDER));
}

/**
 * Turns each row of floats into signed bytes with a scale of its own. Four rows are interleaved, four bytes of each in
 * turn, as `linear` reads them. `notes` gets each row's scale, and what the weights' offset of 64 adds to its products.
 */
export function quantise(input: usize, rows: usize, width: usize, bytes: usize, notes: usize): void {
  for (let row: usize = 0; row < rows; row++) {
    const start = input + row * width * 4;
    const end = start + width * 4;
    let peak = f32x4.splat(1e-12);
    for (let at = start; at < end; at += 32) {
      peak = f32x4.pmax(peak, f32x4.pmax(f32x4.abs(v128.load(at)), f32x4.abs(v128.load(at, 16))));
    }
    const scale = largest(peak) / 127;
    const factor = f32x4.splat(<f32>1 / scale);
    let sum = i32x4.splat(0);
    for (let at = start, to = bytes + (row & ~3) * width + (row & 3) * 4; at < end; at += 64, to += 64) {
      const packed = i8x16.narrow_i16x8_s(
        i16x8.narrow_i32x4_s(rounded(at, factor), rounded(at + 16, factor)),
        i16x8.narrow_i32x4_s(rounded(at + 32, factor), rounded(at + 48, factor)),
      );
      sum = dot(packed, i8x16.splat(64), sum);
      v128.store32_lane(to, packed, 0);
      v128.store32_lane(to, packed, 1, 16);
      v128.store32_lane(to, packed, 2, 32);
      v128.store32_lane(to, packed, 3, 48);
    }
    store<f32>(notes + row * 8, scale);
    store<i32>(notes + row * 8, <i32>total(f32x4.convert_i32x4_s(sum)), 4);
  }
}

/** Lays out weights of -64 to 64 as `linear` reads them: eight columns at a time, four rows of each, plus 64. */
export function pack(weights: usize, inputs: usize, outputs: usize, to: usize): void {
  for (let column: usize = 0; column < outputs; column += 8) {
    for (let row: usize = 0; row < inputs; row += 4) {
      for (let i: usize = 0; i < 32; i++) {
        const weight = <i32>load<i8>(weights + (row + (i & 3)) * outputs + column + (i >> 2));
        store<u8>(to++, min(weight + 64, 127));
      }
    }
  }
}

@inline function finish(to: usize, low: v128, high: v128, note: usize, scales: usize, biases: usize): void {
  const scale = v128.load32_splat(note);
  const offset = v128.load32_splat(note, 4);
  low = f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(low, offset)), scale);
  high = f32x4.mul(f32x4.convert_i32x4_s(i32x4.sub(high, offset)), scale);
  v128.store(to, madd(low, v128.load(scales), v128.load(biases)));
  v128.store(to, madd(high, v128.load(scales, 16), v128.load(biases, 16)), 16);
}

/** Quantised rows times packed weights, plus biases. Most of the time goes here, at 16 products an instruction. */
export function linear(
  bytes: usize, notes: usize, rows: usize, inputs: usize,
  weights: usize, scales: usize, biases: usize, outputs: usize,
  output: usize,
): void {
  const stride = outputs * 4;
  for (let row: usize = 0; row < rows; row += 4) {
    const start = bytes + row * inputs;
    const end = start + 4 * inputs;
    const note = notes + row * 8;
    let w = weights;
    for (let column: usize = 0; column < stride; column += 32) {
      let a0 = i32x4.splat(0), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
      let at = start;
      do {
        const w0 = v128.load(w), w1 = v128.load(w, 16);
        const a = v128.load32_splat(at), b = v128.load32_splat(at, 4);
        const c = v128.load32_splat(at, 8), d = v128.load32_splat(at, 12);
        a0 = dot(a, w0, a0); a1 = dot(a, w1, a1);
        b0 = dot(b, w0, b0); b1 = dot(b, w1, b1);
        c0 = dot(c, w0, c0); c1 = dot(c, w1, c1);
        d0 = dot(d, w0, d0); d1 = dot(d, w1, d1);
        w += 32;
        at += 16;
      } while (at < end);
      const to = output + row * stride + column;
      finish(to, a0, a1, note, scales + column, biases + column);
      finish(to + stride, b0, b1, note + 8, scales + column, biases + column);
      finish(to + 2 * stride, c0, c1, note + 16, scales + column, biases + column);
      finish(to + 3 * stride, d0, d1, note + 24, scales + column, biases + column);
    }
  }
}

/** Four rows of floats, of `depth` each, times a dense matrix of `columns` columns. */
function multiply(left: usize, leftStride: usize, depth: usize, right: usize, columns: usize, to: usize, toStride: usize): void {
  const stride = columns * 4;
  const end = left + depth * 4;
  for (let column: usize = 0; column < stride; column += 32) {
    let a0 = f32x4.splat(0), a1 = a0, b0 = a0, b1 = a0, c0 = a0, c1 = a0, d0 = a0, d1 = a0;
    let at = left;
    let r = right + column;
    do {
      const r0 = v128.load(r), r1 = v128.load(r, 16);
      const a = v128.load32_splat(at), b = v128.load32_splat(at + leftStride);
      const c = v128.load32_splat(at + 2 * leftStride), d = v128.load32_splat(at + 3 * leftStride);
      a0 = madd(a, r0, a0); a1 = madd(a, r1, a1);
      b0 = madd(b, r0, b0); b1 = madd(b, r1, b1);
      c0 = madd(c, r0, c0); c1 = madd(c, r1, c1);
      d0 = madd(d, r0, d0); d1 = madd(d, r1, d1);
      r += stride;
      at += 4;
    } while (at < end);
    let out = to + column;
    v128.store(out, a0); v128.store(out, a1, 16); out += toStride;
    v128.store(out, b0); v128.store(out, b1, 16); out += toStride;
    v128.store(out, c0); v128.store(out, c1, 16); out += toStride;
    v128.store(out, d0); v128.store(out, d1, 16);
  }
}

/** In place, over `count` scores, after multiplying them by `scale`. */
function softmax(scores: usize, count: usize, scale: f32): void {
  const end = scores + ((count + 3) & ~3) * 4;
  for (let at = scores + count * 4; at < end; at += 4) store<f32>(at, -Infinity);
  let peak = f32x4.splat(-Infinity);
  for (let at = scores; at < end; at += 16) peak = f32x4.pmax(peak, v128.load(at));
  const factor = f32x4.splat(scale * Mathf.LOG2E);
  const shift = f32x4.mul(f32x4.splat(-largest(peak)), factor);
  let sum = f32x4.splat(0);
  for (let at = scores; at < end; at += 16) {
    const weight = exp2(madd(v128.load(at), factor, shift));
    v128.store(at, weight);
    sum = f32x4.add(sum, weight);
  }
  const share = f32x4.splat(<f32>1 / total(sum));
  for (let at = scores; at < end; at += 16) v128.store(at, f32x4.mul(v128.load(at), share));
}

/** Self-attention, four queries at a time, so that their scores never leave the processor's nearest cache. */
export function attend(
  queries: usize, keys: usize, values: usize, rows: usize, width: usize, heads: usize,
  scratch: usize, output: usize,
): void {
  const size = width / heads;
  const stride = width * 4;
  const columns = (rows + 7) & ~7;
  const headKeys = scratch;
  const headValues = headKeys + size * columns * 4;
  const scores = headValues + size * columns * 4;
  const scale = <f32>1 / sqrt(<f32>size);
  for (let head: usize = 0; head < stride; head += size * 4) {
    for (let row: usize = 0; row < rows; row++) {
      const from = row * stride + head;
      for (let d: usize = 0; d < size; d++) store<f32>(headKeys + (d * columns + row) * 4, load<f32>(keys + from + d * 4));
      for (let d: usize = 0; d < size * 4; d += 16) v128.store(headValues + row * size * 4 + d, v128.load(values + from + d));
    }
    for (let row: usize = 0; row < rows; row += 4) {
      multiply(queries + row * stride + head, stride, size, headKeys, columns, scores, columns * 4);
      for (let i: usize = 0; i < 4; i++) softmax(scores + i * columns * 4, rows, scale);
      multiply(scores, columns * 4, rows, headValues, size, output + row * stride + head, stride);
    }
  }
}

/** In place. The tanh form, x / (1 + e^(-1.5958 (x + 0.044715 x^3))), whose error is far below a byte's rounding. */
export function gelu(values: usize, count: usize): void {
  for (let at = values, end = values + count * 4; at < end; at += 16) {
    const x = v128.load(at);
    const power = f32x4.mul(x, madd(f32x4.mul(x, x), f32x4.splat(-0.1029432), f32x4.splat(-2.3022082)));
    v128.store(at, f32x4.div(x, f32x4.add(exp2(power), f32x4.splat(1))));
  }
}

/** Adds `update` to `states`, and applies layer normalisation to each row of the sum. */
export function addAndNormalise(
  states: usize, update: usize, rows: usize, width: usize, gains: usize, biases: usize, epsilon: f32,
): void {
  const stride = width * 4;
  for (let row: usize = 0; row < rows; row++, states += stride, update += stride) {
    let sum = f32x4.splat(0);
    let squares = sum;
    for (let d: usize = 0; d < stride; d += 16) {
      const x = f32x4.add(v128.load(states + d), v128.load(update + d));
      v128.store(states + d, x);
      sum = f32x4.add(sum, x);
      squares = madd(x, x, squares);
    }
    const mean = total(sum) / <f32>width;
    const factor = f32x4.splat(<f32>1 / sqrt(total(squares) / <f32>width - mean * mean + epsilon));
    for (let d: usize = 0; d < stride; d += 16) {
      const x = f32x4.mul(f32x4.sub(v128.load(states + d), f32x4.splat(mean)), factor);
      v128.store(states + d, madd(x, v128.load(gains + d), v128.load(biases + d)));
    }
  }
}
