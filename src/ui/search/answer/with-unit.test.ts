import { expect, test } from 'vitest';
import { withUnit } from './with-unit.ts';

test.each([
  ['Area (sqm)', '36', '36 sqm'],
  ['booth area sqft', '1,500', '1,500 sqft'],
  ['Fläche m²', '12,5', '12,5 m²'],
  ['Total [£000]', '14', '14 £000'],
  ['Price EUR', '9 100', '9 100 EUR'],
  ['Area (sqm)', 'Sharer', 'Sharer'],
  ['Area (sqm)', '36 m²', '36 m²'],
  ['Area (2024)', '36', '36'],
  ['Amateur rate', '90', '90'],
])('under the heading %s, %s is shown as %s', (heading, value, shown) => {
  expect(withUnit({ size: value, cells: [{ heading, value, role: 'size' }] }, 'size')).toBe(shown);
});
