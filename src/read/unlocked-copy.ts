import { identify } from './identify.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** A file that this password has opened, in a form that needs none. Undefined for a kind that has no lock of its own. */
export async function unlockedCopy(name: string, bytes: Bytes, password: string): Promise<Bytes | undefined> {
  const format = await identify(name, bytes);
  if (format === 'locked') return (await import('./office/unlock.ts')).unlock(bytes, password);
  if (format !== 'pdf') return undefined;
  const document = await (await import('./pdf/document.ts')).openPdf(bytes, password);
  try {
    return document.unlocked();
  } finally {
    document.close();
  }
}
