import { afterEach, describe, expect, it, vi } from 'vitest';
import { supervise } from './supervisor.ts';
import { never } from './testing/profile.ts';
import { localWorker } from './testing/workers.ts';

function supervised() {
  const start = vi.fn(() =>
    localWorker((die) => ({
      double: (n) => n * 2,
      hang: never,
      die,
      fail() {
        throw new Error('out of memory');
      },
    })),
  );
  return { start, worker: supervise(start) };
}

afterEach(() => vi.useRealTimers());

describe('a supervised worker', () => {
  it('starts on first use, and only once', async () => {
    const { start, worker } = supervised();
    expect(start).not.toHaveBeenCalled();
    expect(await worker.call((remote) => remote.double(2), 10_000)).toEqual({ ok: true, value: 4 });
    await worker.call((remote) => remote.double(3), 10_000);
    expect(start).toHaveBeenCalledOnce();
  });

  it.each([
    ['fail', 'threw', 10_000],
    ['die', 'died', 10_000],
    ['hang', 'timeout', 20],
  ])('settles every call when one is made to %s, and is replaced on the next', async (method, cause, timeout) => {
    const { start, worker } = supervised();
    const calls = [worker.call((remote) => remote.hang(), 10_000), worker.call((remote) => remote[method](), timeout)];
    expect(await Promise.all(calls)).toMatchObject([
      { ok: false, cause },
      { ok: false, cause },
    ]);
    expect(start).toHaveBeenCalledOnce();
    expect(await worker.call((remote) => remote.double(4), 10_000)).toEqual({ ok: true, value: 8 });
  });

  it('settles its calls when it is ended', async () => {
    const { worker } = supervised();
    const call = worker.call((remote) => remote.hang(), 10_000);
    worker.end();
    expect(await call).toMatchObject({ ok: false, cause: 'ended' });
  });

  it('does not count a laptop’s sleep as time', async () => {
    vi.useFakeTimers();
    const settled = vi.fn();
    void supervised()
      .worker.call((remote) => remote.hang(), 5000)
      .then(settled);
    vi.setSystemTime(Date.now() + 3_600_000);
    await vi.advanceTimersByTimeAsync(4000);
    expect(settled).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(1000);
    expect(settled).toHaveBeenCalledWith(expect.objectContaining({ cause: 'timeout' }));
  });
});
