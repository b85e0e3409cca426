import type { ReadFailure } from './types.ts';

/** Thrown by any reader that gives up on a file. The message is a sentence for the person. */
export class Unreadable extends Error {
  override readonly cause: ReadFailure['cause'];

  constructor(cause: ReadFailure['cause'], message: string) {
    super(message);
    this.cause = cause;
  }
}

/** Whatever a parser throws of its own accord means that the bytes are not what their format demands. */
export function failureOf(error: unknown): ReadFailure {
  if (error instanceof Unreadable) return { cause: error.cause, message: error.message };
  return { cause: 'damaged', message: 'This file is damaged or incomplete. Get a fresh copy and add it again.' };
}

export function locked(password: string | undefined): Unreadable {
  return new Unreadable('locked', password ? 'That password does not open this file.' : 'This file needs a password.');
}

/** For the old ciphers of Office 97 to 2003 and OpenDocument's, which no password that is typed here would open. */
export function lockedForGood(): Unreadable {
  return new Unreadable(
    'unsupported',
    'This file has a kind of password protection that cannot be opened here. Save a copy without the password and add that.',
  );
}

/** Awaits a reader's code. If that is missing from the offline cache, the file must not be blamed. */
export async function loaded<T>(code: Promise<T>): Promise<T> {
  try {
    return await code;
  } catch {
    throw new Unreadable('unsupported', 'The reader for this kind of file did not load. Reload the app and try again.');
  }
}
