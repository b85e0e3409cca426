export type NumberStyle = 'decimal' | 'decimalZero' | 'lowerAlpha' | 'upperAlpha' | 'lowerRoman' | 'upperRoman';

const ROMAN = { m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40, x: 10, ix: 9, v: 5, iv: 4, i: 1 };

/** An automatic list number as a word processor prints it. */
export function printNumber(value: number, style: NumberStyle = 'decimal'): string {
  if (style === 'decimalZero') return String(value).padStart(2, '0');
  if (style === 'decimal' || !(value >= 1 && value < 4000)) return String(value);
  const printed = style.endsWith('Alpha') ? letters(value) : roman(value);
  return style.startsWith('upper') ? printed.toUpperCase() : printed;
}

/** After z come aa, bb and so on. */
function letters(value: number): string {
  return String.fromCharCode(97 + ((value - 1) % 26)).repeat(Math.ceil(value / 26));
}

function roman(value: number): string {
  let printed = '';
  for (const [sign, worth] of Object.entries(ROMAN)) for (; value >= worth; value -= worth) printed += sign;
  return printed;
}

/** One level of a list. In its template, such as `%1.%2`, `%2` stands for the count of the second level. */
export interface ListLevel {
  template: string;
  style: NumberStyle;
  start: number;
}

/** Counts one more item at a depth, from 0, and prints its number. Deeper levels start again. */
export function nextNumber(counts: number[], levels: (ListLevel | undefined)[], depth: number): string {
  const startOf = (level: number): number => levels[level]?.start ?? 1;
  for (let above = 0; above < depth; above++) counts[above] ??= startOf(above);
  counts[depth] = (counts[depth] ?? startOf(depth) - 1) + 1;
  counts.length = depth + 1;
  return (levels[depth]?.template ?? '').replace(/%(\d)/g, (_, digit: string) => {
    const level = Number(digit) - 1;
    return printNumber(counts[level] ?? startOf(level), levels[level]?.style);
  });
}

/** The styles that HTML and OpenDocument name by their first value. */
export const STYLE_BY_EXAMPLE: Record<string, NumberStyle | undefined> = {
  1: 'decimal',
  a: 'lowerAlpha',
  A: 'upperAlpha',
  i: 'lowerRoman',
  I: 'upperRoman',
};
