import { type Contents, type Item, readPack } from '../../store/pack/items.ts';
import { Refusal } from '../../store/pack/refusal.ts';
import { fileName } from '../../text/paths.ts';
import type { IncomingFile, Outcome, Status } from '../api.ts';
import type { Workings } from '../workings.ts';
import { failureOf, openPack } from './open.ts';

export type Report = (work: Status['work']) => void;

/** Opens dropped packs, and keeps those that wait for a passphrase. */
export class Packs {
  readonly #locked: IncomingFile[] = [];

  constructor(readonly workings: Workings) {}

  /** The name of the pack whose passphrase is wanted. */
  get locked(): string | undefined {
    return this.#locked[0] && fileName(this.#locked[0].path);
  }

  async add(pack: IncomingFile, report: Report): Promise<void> {
    const begun = await begin(pack, undefined, report);
    if (!begun.ok && begun.cause === 'locked') this.#locked.push(pack);
    else await this.#finish(pack, begun);
  }

  unlock(passphrase: string): Promise<Outcome> {
    const [pack] = this.#locked;
    if (!pack) return Promise.resolve({ ok: false, cause: 'absent', message: 'No pack is waiting. Add it again.' });
    return new Promise((judged) => {
      void this.workings.importing(async (report) => {
        const begun = await begin(pack, passphrase, report);
        if (!begun.ok && ['passphrase', 'locked'].includes(begun.cause)) return judged(begun);
        if (this.#locked[0] === pack) this.skip();
        judged({ ok: true, value: undefined });
        await this.#finish(pack, begun);
      });
    });
  }

  skip(): void {
    this.#locked.shift();
    this.workings.feed.changed();
  }

  async #finish({ path }: IncomingFile, begun: Awaited<ReturnType<typeof begin>>): Promise<void> {
    const { store, notices } = this.workings;
    const outcome = begun.ok ? await openPack(store, notices, begun.value.contents, begun.value.rest) : begun;
    if (!outcome.ok)
      notices.post({ tone: 'error', message: `${fileName(path)}: ${outcome.message} Nothing was added from it.` });
  }
}

/** Reads as far as the list of contents, which touches nothing. */
async function begin(
  { file }: IncomingFile,
  passphrase: string | undefined,
  report: Report,
): Promise<Outcome<{ contents: Contents; rest: AsyncIterable<Item> }>> {
  try {
    const rest = readPack(file, passphrase, (done) => report({ step: 'pack', done, total: file.size }));
    const contents = (await rest.next()).value as Item | undefined;
    if (contents?.kind !== 'contents') throw new Refusal('altered');
    return { ok: true, value: { contents, rest } };
  } catch (error) {
    return failureOf(error);
  }
}
