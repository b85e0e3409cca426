import type { PackRequest } from '../pack/api.ts';
import type { Tab } from './profile.ts';

export const FROZEN_PASSPHRASE = 'lanterns over the north hall';

export const frozenPackUrl = (version: number): URL =>
  new URL(`../frozen/pack-${version}.standfinder`, import.meta.url);

export async function packOf({ api }: Tab, request: PackRequest = {}): Promise<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array<ArrayBuffer>[] = [];
  const outcome = await api.exportPack(request, {
    write: async (bytes) => void pieces.push(bytes),
    close: async () => undefined,
  });
  if (!outcome.ok) throw new Error(outcome.message);
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}
