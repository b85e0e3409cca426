import { transfer } from 'comlink';
import { mergeParts, type Part } from '../../index/part.ts';
import { failureOf } from '../../read/failure.ts';
import { members } from '../../read/members.ts';
import type { Pages } from '../../read/pages.ts';
import type { ReadFailure, RecognisedPage } from '../../read/types.ts';
import type { Failure } from '../../store/records.ts';
import { type Derivation, derive, type Job } from './derive.ts';
import { warmUp } from './warm-up.ts';

/** Members are blobs, which the browser pages out to disk: an archive may hold more than fits in memory. */
export type UnpackedMember = { path: string } & ({ file: Blob } | { failure: ReadFailure });

export type Unpacked = { members: UnpackedMember[] } | { failure: Failure };

/** What a reader worker does. Everything that parses a user's file runs here, where a crash costs only the worker. */
export interface ReaderApi {
  /** Loads the PDF engine ahead of the first drop. */
  warm(): Promise<void>;
  derive(jobs: Job[]): Promise<Derivation[]>;
  unpack(name: string, file: Blob, password?: string): Promise<Unpacked>;
  merge(parts: Part[], dropped: Set<string>): Part;
  /** Keeps one file open for `draw` and `recognise`. */
  open(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  draw: Pages['draw'];
  recognise(page: number): Promise<RecognisedPage>;
}

export function createReader(): ReaderApi {
  let pages: Pages | undefined;

  function opened(): Pages {
    if (!pages) throw new Error('No file is open.');
    return pages;
  }

  return {
    warm: warmUp,
    async derive(jobs) {
      const derivations: Derivation[] = [];
      for (const job of jobs) derivations.push(await derive(job));
      return derivations;
    },
    async unpack(name, file, password) {
      try {
        const found = [];
        for await (const member of members(name, file, { password })) {
          found.push('bytes' in member ? { path: member.path, file: new Blob([member.bytes]) } : member);
        }
        return { members: found };
      } catch (error) {
        return { failure: failureOf(error) };
      }
    },
    merge: (parts, dropped) => mergeParts(parts, (document) => !dropped.has(document)),
    async open(name, bytes) {
      pages?.close();
      pages = await (await import('../../read/pages.ts')).openPages(name, bytes);
    },
    async draw(page, pixels) {
      const drawn = await opened().draw(page, pixels);
      return transfer(drawn, [drawn.image]);
    },
    recognise: (page) => opened().recognise(page),
  };
}
