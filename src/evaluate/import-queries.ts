import { readCsv } from '../read/csv.ts';
import { decode } from '../read/decode.ts';
import { Unreadable } from '../read/failure.ts';
import { queriesFromBeir } from './beir.ts';
import { queriesFromRows } from './query-table.ts';
import type { LabelledQuery } from './types.ts';

const MOST_MEGABYTES = 5;
const MOST_QUERIES = 2000;

/** Reads one CSV file, or BEIR's queries file with one qrels file. Throws `Unreadable`, with a reason for the person. */
export async function importQueries(files: File[]): Promise<LabelledQuery[]> {
  const beir = files.filter(({ name }) => /\.jsonl$/i.test(name));
  const tables = files.filter(({ name }) => /\.(?:csv|tsv|txt)$/i.test(name));
  if (tables.length !== 1 || beir.length > 1 || files.length > 1 + beir.length) {
    throw new Unreadable('unsupported', 'Pick one CSV file, or BEIR’s queries.jsonl together with one qrels file.');
  }
  const table = await textOf(tables[0]);
  const queries =
    beir.length > 0
      ? queriesFromBeir(await textOf(beir[0]), table)
      : queriesFromRows(readCsv(table).blocks.flatMap((block) => (block.kind === 'table' ? block.rows : [])));

  if (queries.length === 0) throw new Unreadable('empty', `${tables[0].name} holds no query with a right answer.`);
  if (queries.length > MOST_QUERIES) {
    throw new Unreadable('limit', `${tables[0].name} holds ${queries.length} queries. The limit is ${MOST_QUERIES}.`);
  }
  return queries;
}

async function textOf(file: File): Promise<string> {
  if (file.size === 0) throw new Unreadable('empty', `${file.name} is empty.`);
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Unreadable('limit', `${file.name} is over the limit of ${MOST_MEGABYTES} MB.`);
  return decode(new Uint8Array(await file.arrayBuffer()));
}
