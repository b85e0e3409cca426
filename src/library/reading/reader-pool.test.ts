import { expect, test, vi } from 'vitest';
import { localWorker } from '../testing/workers.ts';
import { ReaderPool } from './reader-pool.ts';

const JOB = { id: '', path: 'list.csv', columns: {}, source: { bytes: new Uint8Array(1) }, ocr: [] };

test('practice ends with the first real file', async () => {
  const warm = vi.fn();
  const pool = new ReaderPool(() => localWorker(() => ({ warm, derive: () => [] })), 1);
  pool.warm();
  await pool.derive([JOB]);
  await pool.derive([JOB]);
  expect(warm).toHaveBeenCalledTimes(1);
});
