import type { IncomingFile } from '../../library/api.ts';
import { library } from '../library-context.ts';
import { toast } from '../toasts.ts';
import { addFiles } from './add-files.ts';

// Only Chromium has folder handles that can be kept, so TypeScript's DOM types leave these out.
declare global {
  interface Window {
    showDirectoryPicker?: () => Promise<FileSystemDirectoryHandle>;
  }
  interface DataTransferItem {
    getAsFileSystemHandle?: () => Promise<FileSystemHandle | null>;
  }
  interface FileSystemHandle {
    requestPermission(): Promise<PermissionState>;
  }
}

async function filesUnder(handle: FileSystemHandle, path = handle.name): Promise<IncomingFile[]> {
  if (handle instanceof FileSystemFileHandle) return [{ path, file: await handle.getFile() }];
  const files: IncomingFile[][] = [];
  for await (const child of (handle as FileSystemDirectoryHandle).values()) {
    files.push(await filesUnder(child, `${path}/${child.name}`));
  }
  return files.flat();
}

export async function pickFolder(): Promise<void> {
  // The picker rejects when the person cancels it.
  const folder = await window.showDirectoryPicker?.().catch(() => undefined);
  if (!folder) return;
  await library.rememberFolder(folder);
  await addFiles(filesUnder(folder));
}

export async function rememberIfFolder(item: DataTransferItem): Promise<void> {
  if (!item.webkitGetAsEntry()?.isDirectory) return;
  // Chromium refuses handles to system folders, whose files can be added all the same.
  const handle = await item.getAsFileSystemHandle?.().catch(() => null);
  if (handle) await library.rememberFolder(handle as FileSystemDirectoryHandle);
}

export async function rescanFolder(folder: FileSystemDirectoryHandle): Promise<void> {
  if ((await folder.requestPermission()) === 'granted') await addFiles(filesUnder(folder));
  else toast(`The browser was not allowed to read “${folder.name}”.`, 'error');
}
