import { type Remote, transfer } from 'comlink';
import { loadReadable } from '../../store/originals.ts';

import type { Store } from '../../store/store.ts';
import { fileName } from '../../text/paths.ts';
import type { Outcome } from '../api.ts';
import { supervise } from '../supervisor.ts';
import type { ReaderApi } from './reader.ts';

const TIMEOUT_MS = 180_000;
/** The worker holds the whole file, so it is ended after this long without work. */
const IDLE_MS = 60_000;

export interface PageReader {
  /** Runs work with the document open. Calls take turns. */
  on<R>(document: string, work: (remote: Remote<ReaderApi>) => Promise<R>): Promise<Outcome<R>>;
  end(): void;
}

/** A reader worker outside the pool, for drawing and OCR. It keeps the last document open, since opening parses it. */
export function pageReader({ database, holdings }: Store, start: () => Worker): PageReader {
  const reader = supervise<ReaderApi>(start);
  let open: string | undefined;
  let turn: Promise<unknown> = Promise.resolve();
  let idle: ReturnType<typeof setTimeout> | undefined;

  function end(): void {
    clearTimeout(idle);
    open = undefined;
    reader.end();
  }

  async function ensureOpen(remote: Remote<ReaderApi>, document: string): Promise<void> {
    if (open === document) return;
    const path = holdings.find(document)?.record.path;
    const bytes = await loadReadable(database, document);
    if (!path || !bytes) throw new Error('This file is no longer in the library.');
    await remote.open(fileName(path), transfer(bytes, [bytes.buffer]));
  }

  return {
    on(document, work) {
      const result = turn.then(async () => {
        clearTimeout(idle);
        const outcome = await reader.call(
          (remote) => ensureOpen(remote, document).then(() => work(remote)),
          TIMEOUT_MS,
        );
        open = outcome.ok ? document : undefined;
        idle = setTimeout(end, IDLE_MS);
        return outcome;
      });
      turn = result;
      return result;
    },
    end,
  };
}
