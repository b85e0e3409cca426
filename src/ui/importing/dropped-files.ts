import type { IncomingFile } from '../../library/api.ts';

async function filesUnder(entry: FileSystemEntry): Promise<IncomingFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const children: FileSystemEntry[] = [];
  // Chromium gives 100 entries a call.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return (await Promise.all(children.map(filesUnder))).flat();
    children.push(...batch);
  }
}

/** The files of a drop, with their paths. Call it in the drop's own event: the items are empty afterwards. */
export async function droppedFiles(items: DataTransferItem[]): Promise<IncomingFile[]> {
  const listings = items.map(async (item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry);
    const file = item.getAsFile();
    return file ? [{ path: file.name, file }] : [];
  });
  return (await Promise.all(listings)).flat();
}
