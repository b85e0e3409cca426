import type { Outcome } from '../api.ts';

export const PACK_EXTENSION = '.standfinder';

export const isPack = (path: string): boolean => path.toLowerCase().endsWith(PACK_EXTENSION);

export interface PackRequest {
  /** Only this show's files. Without it, the whole library. */
  show?: string;
  passphrase?: string;
}

/** Where a pack is written. Each write is awaited, so that the pack is never held in memory. */
export interface PackSink {
  /** `share` is about how much is done, from 0 to 1. A rejection stops the export. */
  write(bytes: Uint8Array<ArrayBuffer>, share: number): Promise<void>;
  close(): Promise<void>;
}

/** A pack is opened by adding it like any file. One that needs a passphrase waits as `Status.lockedPack`. */
export interface PackApi {
  /** Of the files that were left out, `lost` have a damaged stored copy, and `mixed` have rows of other shows too. */
  exportPack(
    request: PackRequest,
    sink: PackSink,
  ): Promise<Outcome<{ files: number; lost: string[]; mixed: string[] }>>;
  /** Ends when the passphrase has been judged. The pack is then opened as any other. */
  unlockPack(passphrase: string): Promise<Outcome>;
  skipPack(): void;
}
