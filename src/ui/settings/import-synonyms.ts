import { parseSynonyms, termsKey } from '../../text/synonym-file.ts';
import { library } from '../library-context.ts';
import { count } from '../parts/wording.ts';
import { reported, toast } from '../toasts.ts';

const LARGEST_FILE = 1_000_000;

async function readText(file: File): Promise<string> {
  const { decode } = await import('../../read/decode.ts');
  return decode(new Uint8Array(await file.arrayBuffer()));
}

/** Adds the file's groups that the library lacks, and removes none. */
export async function importSynonyms(file: File): Promise<void> {
  if (file.size > LARGEST_FILE) return toast(`${file.name} is over 1 MB, too large for a synonym file.`, 'error');
  const parsed = await readText(file).then(parseSynonyms, ({ message }: Error) => ({ error: message }));
  if ('error' in parsed) return toast(`Nothing was imported from ${file.name}. ${parsed.error}`, 'error');

  const { synonyms } = await library.settings();
  const fresh = new Map(parsed.groups.map((group) => [termsKey(group), group]));
  for (const group of synonyms) fresh.delete(termsKey(group));
  if (await reported(library.changeSettings({ synonyms: [...fresh.values(), ...synonyms] }))) {
    toast(`Imported ${count(fresh.size, 'new group')}, of ${parsed.groups.length} in the file.`);
  }
}
