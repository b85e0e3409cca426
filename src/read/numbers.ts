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
