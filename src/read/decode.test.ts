import { expect, it } from 'vitest';
import { decode } from './decode.ts';

it('gives no text for no bytes', () => expect(decode(new Uint8Array())).toBe(''));

it('takes a long English text with one pound sign for the UTF-8 that it is', () => {
  const text = `${'The organiser may move the exhibitor to another stand in the hall. '.repeat(20)}£500`;
  expect(decode(new TextEncoder().encode(text))).toBe(text);
});
