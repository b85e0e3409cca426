import { expect, it } from 'vitest';
import { compileFormat, patternFromExample } from './custom-format.ts';

function found(pattern: string, text: string) {
  const format = compileFormat(pattern);
  if ('error' in format) throw new Error(format.error);
  return format.find(text).map(({ start, end }) => text.slice(start, end));
}

it('makes a pattern for codes like an example', () => {
  expect(found(patternFromExample('LOT 12/a'), 'lot 47/b, LOT-03-C, LOT 123/a, PLOT 12/a')).toEqual([
    'lot 47/b',
    'LOT-03-C',
  ]);
});

it('finishes a pattern that would backtrack without end', () => {
  expect(found('(a+)+b', `${'a'.repeat(5000)} aab`)).toEqual(['aab']);
});

it.each(['(', 'x*', '(a)\\1', 'a'.repeat(300)])('refuses the pattern %s with a reason', (pattern) => {
  expect(compileFormat(pattern)).toEqual({ error: expect.stringContaining('pattern') });
});
