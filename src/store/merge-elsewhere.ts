import { type Part, sizeOf } from '../index/part.ts';
import type { Indexed } from './volumes.ts';

/** `mergeParts` on another thread. Undefined when that thread failed. */
export type Merger = (parts: Part[], dropped: Set<string>) => Promise<Part | undefined>;

/** Fewer passages than this are merged sooner than they are sent. */
const WORTH_SENDING = 600;

/** Does a large merge ahead of `buildVolume`, so that no search waits for it. Any other is left to `buildVolume`. */
export async function mergeElsewhere(
  merger: Merger,
  sources: Indexed[],
  keep: (document: string) => boolean,
): Promise<Indexed[]> {
  const parts = sources.map(({ part }) => part);
  const all = sources.flatMap(({ documents }) => documents);
  const documents = all.filter(({ id }) => keep(id));
  const isNeeded = documents.length > 0 && (parts.length > 1 || documents.length < all.length);
  if (!isNeeded || parts.reduce((sum, part) => sum + sizeOf(part), 0) < WORTH_SENDING) return sources;
  const part = await merger(parts, new Set(all.map(({ id }) => id).filter((id) => !keep(id))));
  return part ? [{ part, documents }] : sources;
}
