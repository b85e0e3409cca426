import { expect, it } from 'vitest';
import { companyKeys } from './company.ts';

it.each([
  ['Acme Ltd', 'ACME Limited'],
  ['Château Lumière S.A.', 'chateau lumiere sa'],
  ['Kessel GmbH & Co. KG', 'kessel'],
  ['Green Park B. V.', 'green park'],
  ['H&M', 'h & m'],
  ['The Dice Tower, LLC', 'dice tower'],
  ['Nordlys A/S', 'nordlys'],
])('takes %s and %s for one company', (a, b) => {
  expect(companyKeys(a)[0]).toBe(companyKeys(b)[0]);
});

it('keeps a holding company apart', () => {
  expect(companyKeys('Acme Holdings Ltd')).toEqual(['acme holdings']);
});

it('keeps a name that is nothing but a legal form', () => {
  expect(companyKeys('AG')).toEqual(['ag']);
});

it('knows both keyboard spellings of an umlaut', () => {
  expect(companyKeys('Bühler AG')).toEqual(['buhler', 'buehler']);
});
