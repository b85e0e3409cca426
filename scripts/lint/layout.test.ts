import { ESLint } from 'eslint';
import { describe, expect, it } from 'vitest';

const eslint = new ESLint();

async function rulesBroken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map((message) => message.ruleId);
}

describe('the layout rule', () => {
  it.each([
    ['src/search/a.ts', "export { a } from '../text/analyse.ts';"],
    ['src/read/pdf/a.ts', "export { a } from '../failure.ts';"],
    ['src/index/a.ts', "export { create } from '@orama/orama';"],
    ['src/text/a.ts', "export { stemmer } from '@orama/stemmers/english';"],
    ['src/library/a.ts', "export { default } from '../../workers/reader.ts?worker';"],
    ['workers/a.ts', "export { a } from '../src/library/api.ts';"],
    ['src/text/a.test.ts', "export { a } from '../search/search.ts';"],
  ])('lets %s say %s', async (file, code) => {
    expect(await rulesBroken(file, code)).toEqual([]);
  });

  it.each([
    ['src/text/a.ts', "export { a } from '../search/search.ts';"],
    ['src/read/pdf/a.ts', "export type { A } from '../../library/api.ts';"],
    ['src/store/a.ts', "await import('../ui/main.tsx');"],
    ['src/ui/a.ts', "import '../../scripts/model.ts';"],
    ['workers/a.ts', "import '../src/ui/main.tsx';"],
    ['src/unheard-of/a.ts', "import '../text/analyse.ts';"],
    ['src/search/a.ts', "import '@orama/orama/components';"],
    ['src/library/a.ts', "import 'idb-keyval';"],
    ['workers/a.ts', "import '@huggingface/transformers';"],
  ])('stops %s from saying %s', async (file, code) => {
    expect(await rulesBroken(file, code)).toEqual(['standfinder/layout']);
  });
});

it('allows `any` in tests only', async () => {
  const code = 'export const a: any = 1;';
  expect(await rulesBroken('src/text/a.ts', code)).toEqual(['@typescript-eslint/no-explicit-any']);
  expect(await rulesBroken('src/text/a.test.ts', code)).toEqual([]);
});
