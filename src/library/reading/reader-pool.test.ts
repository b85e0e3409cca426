import { afterEach, expect, test, vi } from 'vitest';
import { localWorker } from '../testing/workers.ts';
import { ReaderPool } from './reader-pool.ts';

const JOB = { id: '', path: 'list.csv', columns: {}, source: { bytes: new Uint8Array(1) }, ocr: [] };

afterEach(() => vi.useRealTimers());

test('one reader rests while someone types, and works again afterwards', async () => {
  vi.useFakeTimers();
  const start = vi.fn(() => localWorker(() => ({ derive: () => [] })));
  const pool = new ReaderPool(start, 2);
  pool.spareCore();
  await Promise.all([pool.derive([JOB]), pool.derive([JOB])]);
  expect(start).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1000);
  await Promise.all([pool.derive([JOB]), pool.derive([JOB])]);
  expect(start).toHaveBeenCalledTimes(2);
});

test('practice ends with the first real file', async () => {
  const warm = vi.fn();
  const pool = new ReaderPool(() => localWorker(() => ({ warm, derive: () => [] })), 1);
  pool.warm();
  await pool.derive([JOB]);
  await pool.derive([JOB]);
  expect(warm).toHaveBeenCalledTimes(1);
});
