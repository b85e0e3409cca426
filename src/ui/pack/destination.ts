import { PACK_EXTENSION } from '../../library/pack/api.ts';
import { saveFile } from '../parts/save-file.ts';

/** A file on its way to the person's disk. Nothing appears under its name until it is closed. */
interface Destination {
  write(bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  close(): Promise<void>;
  abort(): Promise<void>;
}

interface SavePicker {
  showSaveFilePicker?(options: object): Promise<FileSystemFileHandle>;
}

/** In the browser's private file system. */
const SPOOL = 'pack';
/** Long enough for any download of the spooled pack to have ended. */
const SPOOL_MS = 30 * 60_000;

/** Undefined if the person closes the file dialog. It must be called straight from their click. */
export async function chooseDestination(name: string): Promise<Destination | undefined> {
  const types = [{ description: 'Standfinder pack', accept: { 'application/octet-stream': [PACK_EXTENSION] } }];
  try {
    const handle = await (window as SavePicker).showSaveFilePicker?.({ suggestedName: name, types });
    if (handle) return await handle.createWritable();
  } catch (error) {
    if ((error as Error).name === 'AbortError') return undefined;
  }
  return spooled(name).catch(() => gathered(name));
}

/** Where no file can be picked, the pack is written to the browser's own disk space and downloaded from there. */
async function spooled(name: string): Promise<Destination> {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(SPOOL, { create: true });
  const handle = await folder.getFileHandle(crypto.randomUUID(), { create: true });
  const stream = await handle.createWritable();
  return {
    write: (bytes) => stream.write(bytes),
    abort: () => stream.abort(),
    async close() {
      await stream.close();
      saveFile(name, await handle.getFile());
      setTimeout(() => void clearSpool(), SPOOL_MS);
    },
  };
}

/** Private windows have no such space. A browser may still move the pieces of a large Blob to disk. */
function gathered(name: string): Destination {
  const pieces: Blob[] = [];
  return {
    write: async (bytes) => void pieces.push(new Blob([bytes])),
    abort: async () => void pieces.splice(0),
    close: async () => saveFile(name, new Blob(pieces)),
  };
}

/** Deletes the spooled packs that are older than `age`, which no download can still be reading. */
export async function clearSpool(age = SPOOL_MS): Promise<void> {
  try {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(SPOOL);
    for await (const handle of folder.values()) {
      const { lastModified } = await (handle as FileSystemFileHandle).getFile();
      if (Date.now() - lastModified >= age) await folder.removeEntry(handle.name);
    }
  } catch {
    // No pack was ever spooled, or another tab is writing one and will clear it.
  }
}
