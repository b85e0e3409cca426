/** Thrown before anything else is read or written, so that an old app never touches a newer app's store. */
export class NewerStore extends Error {
  constructor() {
    super('This library was saved by a newer Standfinder. Update the app to open it. Nothing has been changed.');
  }
}

export interface StorageFailure {
  ok: false;
  cause: 'newer' | 'quota' | 'storage';
  message: string;
}

/** Puts whatever a read or a write threw into words for the person. */
export function storageFailure(error: unknown): StorageFailure {
  if (error instanceof NewerStore) return { ok: false, cause: 'newer', message: error.message };
  const { name } = error as Error;
  if (name === 'QuotaExceededError') {
    const message = 'There is no room left to save this. Remove some files or free some disk space, then try again.';
    return { ok: false, cause: 'quota', message };
  }
  const message = `The browser’s storage failed (${name}), so this was not saved. Try again.`;
  return { ok: false, cause: 'storage', message };
}
