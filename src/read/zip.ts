import {
  BlobReader,
  ERR_ENCRYPTED,
  ERR_INVALID_PASSWORD,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { locked } from './failure.ts';
import { LIMITS, checkCount, checkExpansion, checkSize } from './limits.ts';

export interface ZipEntry {
  path: string;
  /** As the archive declares it. zip.js stops unpacking an entry that outgrows this. */
  size: number;
  packedSize: number;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

/** Lists an archive's files without unpacking any. Throws at once if it needs another password. */
export async function openZip(source: Blob | Uint8Array, password?: string): Promise<ZipEntry[]> {
  const reader = new ZipReader(source instanceof Blob ? new BlobReader(source) : new Uint8ArrayReader(source), {
    useWebWorkers: false,
    checkCrc32: true,
    checkOverlappingEntry: true,
    // Names are only ever shown, never written to a disk.
    filenameValidation: 'tolerant',
    password,
  });
  const files: FileEntry[] = [];
  for await (const entry of reader.getEntriesGenerator())
    if (!entry.directory) checkCount(files.push(entry), 'members');
  await checkPassword(files, password);
  return files.map((file) => ({
    path: file.filename.replaceAll('\\', '/'),
    size: file.uncompressedSize,
    packedSize: file.compressedSize,
    async read() {
      checkExpansion(file.compressedSize, file.uncompressedSize);
      checkSize(file.uncompressedSize, LIMITS.fileBytes);
      return file.getData(new Uint8ArrayWriter());
    },
  }));
}

async function checkPassword(files: FileEntry[], password: string | undefined): Promise<void> {
  try {
    const options = { checkPasswordOnly: true, checkOverlappingEntry: false };
    await files.find((file) => file.encrypted)?.getData(new Uint8ArrayWriter(), options);
  } catch (error) {
    const refused = error instanceof Error && [ERR_ENCRYPTED, ERR_INVALID_PASSWORD].includes(error.message);
    throw refused ? locked(password) : error;
  }
}
