import { createHash } from 'node:crypto';
import { createReadStream, createWriteStream, existsSync, statSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';

interface Opened {
  bytes: AsyncIterable<Uint8Array>;
  size: number;
}

/** Where a model's files come from. */
export interface Source {
  name: string;
  /** Undefined when the source has no such file. */
  open(file: string): Promise<Opened | undefined>;
  /** Another model from the same hub. */
  sibling?(name: string): Source;
}

export function folderSource(folder: string): Source {
  return {
    name: path.basename(folder).replace(/[^\w.-]+|\.{2,}/g, '-'),
    open(file) {
      const from = path.join(folder, file);
      return Promise.resolve(
        existsSync(from) ? { bytes: createReadStream(from), size: statSync(from).size } : undefined,
      );
    },
  };
}

/** HF_ENDPOINT names a mirror, as it does for Hugging Face's own clients. */
export function hubSource(name: string, hub = process.env.HF_ENDPOINT ?? 'https://huggingface.co'): Source {
  return {
    name,
    sibling: (other) => hubSource(other, hub),
    async open(file) {
      const url = `${hub}/${name}/resolve/main/${file}`;
      const response = await fetch(url).catch(() => {
        throw new Error(`Could not reach ${hub}. Without a network, pass --model with a folder that holds the model.`);
      });
      if (response.ok && response.body) {
        return { bytes: response.body, size: Number(response.headers.get('content-length')) };
      }
      await response.body?.cancel();
      if (response.status === 404) return undefined;
      throw new Error(`${url} answered ${response.status}. Check the model's name, and that it is public.`);
    },
  };
}

export async function readText(source: Source, file: string): Promise<string | undefined> {
  const opened = await source.open(file);
  return opened && text(opened.bytes);
}

export async function hashOf(file: string): Promise<string | undefined> {
  if (!existsSync(file)) return undefined;
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

async function* withProgress(label: string, { bytes, size }: Opened): AsyncGenerator<Uint8Array> {
  const { isTTY } = process.stdout;
  const step = isTTY ? 1 : 25;
  let done = 0;
  let shown = 0;
  for await (const chunk of bytes) {
    done += chunk.length;
    const percent = Math.floor((100 * done) / size / step) * step;
    if (size > 5e6 && percent > shown) {
      shown = percent;
      process.stdout.write(
        `  ${label}: ${percent}% of ${Math.round(size / 1e6)} MB${isTTY && shown < 100 ? '\r' : '\n'}`,
      );
    }
    yield chunk;
  }
}

/** False when the source lacks the file. `target` appears only once it is whole, and matches `sha256` if given. */
export async function fetchFile(source: Source, file: string, target: string, sha256?: string): Promise<boolean> {
  const opened = await source.open(file);
  if (!opened) return false;
  const partial = `${target}.${process.pid}.part`;
  await mkdir(path.dirname(target), { recursive: true });
  try {
    await pipeline(withProgress(file, opened), createWriteStream(partial)).catch((error: Error) => {
      throw new Error(`${file} did not arrive whole (${error.message}). Run the command again.`);
    });
    if (sha256 && (await hashOf(partial)) !== sha256) {
      throw new Error(`${file} from ${source.name} does not match its pinned SHA-256, so it was not used.`);
    }
    await rename(partial, target);
  } finally {
    await rm(partial, { force: true });
  }
  return true;
}
