import type { IncomingFile } from '../../library/api.ts';
import { library } from '../library-context.ts';
import { toast } from '../toasts.ts';

/** Every way of adding files ends here. Listing them can fail, as when a USB stick is pulled out. */
export async function addFiles(listing: IncomingFile[] | Promise<IncomingFile[]>): Promise<void> {
  try {
    const files = await listing;
    if (files.length === 0) return toast('There are no files in that folder.', 'error');
    // Asked now, since a browser may evict an archive that it has not promised to keep.
    void navigator.storage?.persist();
    await library.add(files);
  } catch (error) {
    toast(`The files could not be added. ${(error as Error).message}`, 'error');
  }
}

export function addPicked(files: File[]): Promise<void> {
  return addFiles(files.map((file) => ({ path: file.webkitRelativePath || file.name, file })));
}
