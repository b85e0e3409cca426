import { proxy } from 'comlink';
import { PACK_EXTENSION, type PackRequest, type PackSink } from '../../library/pack/api.ts';
import { library } from '../library-context.ts';
import { count, today } from '../parts/wording.ts';
import { toast } from '../toasts.ts';
import { chooseDestination } from './destination.ts';

/** Resolves to whether the pack was saved. The person has been told either way, unless they stopped it themselves. */
export async function savePack(
  request: PackRequest,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<boolean> {
  const destination = await chooseDestination(
    `${request.show?.replace(/[\\/:*?"<>|]/g, ' ') ?? 'Library'} ${today()}${PACK_EXTENSION}`,
  );
  if (!destination) return false;
  onProgress(0);
  const sink: PackSink = {
    async write(bytes, share) {
      signal.throwIfAborted();
      await destination.write(bytes);
      onProgress(share);
    },
    close: () => destination.close(),
  };
  const outcome = await library.exportPack(request, proxy(sink));
  if (!outcome.ok) {
    if (!signal.aborted) toast(outcome.message, 'error');
    // A stream that has failed cannot be aborted, and needs no more.
    await destination.abort().catch(() => undefined);
    return false;
  }
  const { files, lost, mixed } = outcome.value;
  toast(`Saved a pack of ${count(files, 'file')}.`);
  if (lost.length > 0) toast(`Left out of the pack, since the stored copy is damaged: ${lost.join(', ')}.`, 'error');
  if (mixed.length > 0) toast(`Left out of the pack, since other shows are listed too: ${mixed.join(', ')}.`, 'error');
  return true;
}
