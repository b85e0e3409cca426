import { Unreadable, failureOf, loaded } from './failure.ts';
import { LIMITS, checkCount, checkExpansion, checkSize } from './limits.ts';
import { isLitter } from './litter.ts';
import type { Member, ReadFailure } from './types.ts';

interface Packed {
  path: string;
  size: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

/** What a container and everything inside it has come to so far. */
interface Tally {
  containerBytes: number;
  files: number;
  bytes: number;
  /** The bytes that count towards the limit on expansion. */
  expanded: number;
}

/** No copy of a member that could not be unpacked is kept, so there would be nothing to unlock. */
const LOCKED_INSIDE: ReadFailure = {
  cause: 'unsupported',
  message: 'This has a password of its own. Save it out of its archive or mail, and add it by itself.',
};

/** A ZIP archive has no text of its own: only its members become entries. */
export function isArchive(name: string): boolean {
  return /\.zip$/i.test(name);
}

export function hasMembers(name: string): boolean {
  return /\.(zip|eml|msg)$/i.test(name);
}

/**
 * The files in an archive or attached to a mail, one in memory at a time, with nested ones flattened and litter left
 * out. Paths are unique. A member that cannot be unpacked comes with its failure and stops nothing. If the container
 * itself is locked, damaged, empty or past a limit, this throws `Unreadable`.
 */
export async function* members(name: string, file: Blob, options: { password?: string } = {}): AsyncGenerator<Member> {
  try {
    yield* unpack(name, file, options.password, 1, { containerBytes: file.size, files: 0, bytes: 0, expanded: 0 });
  } catch (error) {
    const { cause, message } = failureOf(error);
    throw new Unreadable(cause, message);
  }
}

async function* unpack(
  name: string,
  file: Blob,
  password: string | undefined,
  depth: number,
  tally: Tally,
): AsyncGenerator<Member> {
  const packed = (await list(name, file, password)).filter(({ path }) => !isLitter(path));
  if (packed.length === 0 && isArchive(name)) throw new Unreadable('empty', 'This archive holds no files.');
  if (packed.length > 0 && depth > LIMITS.nesting) {
    throw new Unreadable('limit', `Archives and mails are nested here past the limit of ${LIMITS.nesting} deep.`);
  }
  checkCount((tally.files += packed.length), 'members');
  checkSize((tally.bytes += sizeOf(packed)), LIMITS.expandedBytes);
  // Each layer and each small file may look harmless alone. A large file at the top is refused by itself when it is read.
  const together = packed.filter(({ size }) => depth > 1 || size <= LIMITS.freeExpansionBytes);
  checkExpansion(tally.containerBytes, (tally.expanded += sizeOf(together)));

  const taken = new Set<string>();
  for (const member of packed) {
    const path = unusedPath(member.path, taken);
    try {
      const bytes = await member.read();
      if (!isArchive(path)) yield { path, bytes };
      if (!hasMembers(path)) continue;
      for await (const inner of unpack(path, new Blob([bytes]), password, depth + 1, tally)) {
        yield { ...inner, path: `${path}/${inner.path}` };
      }
    } catch (error) {
      const failure = failureOf(error);
      yield { path, failure: failure.cause === 'locked' ? LOCKED_INSIDE : failure };
    }
  }
}

function sizeOf(packed: Packed[]): number {
  return packed.reduce((sum, { size }) => sum + size, 0);
}

async function list(name: string, file: Blob, password: string | undefined): Promise<Packed[]> {
  if (isArchive(name)) return (await loaded(import('./zip.ts'))).openZip(file, password);
  checkSize(file.size, LIMITS.fileBytes);
  const { openMail } = await loaded(import('./mail/mail.ts'));
  const { attachments } = await openMail(new Uint8Array(await file.arrayBuffer()));
  return attachments.map(({ name, bytes }) => ({ path: name, size: bytes.length, read: async () => bytes }));
}

/** A mail may carry two attachments of one name. */
function unusedPath(given: string, taken: Set<string>): string {
  const wanted =
    given
      .split('/')
      .filter((part) => !/^\.{0,2}$/.test(part))
      .join('/') || 'unnamed';
  let path = wanted;
  for (let copy = 2; taken.has(path); copy++) path = wanted.replace(/(\.[^./]*)?$/, ` (${copy})$1`);
  taken.add(path);
  return path;
}
