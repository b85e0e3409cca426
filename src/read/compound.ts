import CFB from 'cfb';

/** The 128 sectors that one sector of the allocation table describes. */
const TABLE_SPAN = 128 * 512;

/** The streams at the top of a compound file, the container of Office 97 to 2003, Outlook and locked Office files. */
export function openCompound(bytes: Uint8Array): Map<string, Uint8Array> {
  const { FileIndex, FullPaths } = CFB.parse(bytes);
  const top = FileIndex.filter((_, index) => FullPaths[index].split('/').length === 2);
  return new Map(
    top.map(({ name, content }) => [name, content instanceof Uint8Array ? content : Uint8Array.from(content ?? [])]),
  );
}

export function isCompound(bytes: Uint8Array): boolean {
  return bytes.length >= 4 && viewOf(bytes).getUint32(0) === 0xd0cf11e0;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

/** Takes a stream that the format requires. */
export function streamOf(streams: Map<string, Uint8Array>, name: string): Uint8Array {
  const stream = streams.get(name);
  if (!stream) throw new Error(`No stream named ${name}`);
  return stream;
}

export function writeCompound(streams: Map<string, Uint8Array>): Uint8Array<ArrayBuffer> {
  const container = CFB.utils.cfb_new();
  for (const [name, content] of streams) CFB.utils.cfb_add(container, `/${name}`, content);
  const written = CFB.write(container) as ArrayLike<number>;
  // cfb marks every sector of its last allocation table as used, and stricter readers look for them.
  const bytes = new Uint8Array(written.length + TABLE_SPAN);
  bytes.set(written);
  return bytes;
}
