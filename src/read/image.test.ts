import { expect, test } from 'vitest';
import { readFile } from './read.ts';

function png(width, height) {
  const bytes = Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR', 'latin1'), Buffer.alloc(13)]);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  return new Uint8Array(bytes);
}

function jpeg(width, height) {
  const comment = [0xff, 0xfe, 0, 4, 0xff, 0xc0];
  return Uint8Array.of(0xff, 0xd8, ...comment, 0xff, 0xc2, 0, 11, 8, height >> 8, height, width >> 8, width, 1);
}

test.each([png, jpeg])('a picture awaits OCR, unless it is too large or cut short', async (make) => {
  expect(await readFile('scan', make(2480, 3508))).toMatchObject({ reading: { pages: 1, scannedPages: [1] } });
  expect(await readFile('scan', make(40_000, 40_000))).toMatchObject({ failure: { cause: 'limit' } });
  expect(await readFile('scan', make(2480, 3508).slice(0, 12))).toMatchObject({ failure: { cause: 'damaged' } });
});
