import type { Passage, Row, Table } from '../passages/types.ts';
import type { Key } from './database.ts';
import { type DocumentRecord, KEYS } from './records.ts';

/** Small enough that a hit loads little that it does not show, large enough that a long list is few records. */
export const PAGE_SIZE = 16;

/** A row names its table by position, so that headings are written once a page. */
interface StoredPage {
  tables: Table[];
  passages: (Omit<Passage, 'row'> & { row?: Omit<Row, 'table'> & { table: number } })[];
}

export const pageKeys = (record: DocumentRecord): Key<string>[] =>
  Array.from({ length: Math.ceil(record.passages / PAGE_SIZE) }, (_, page) => KEYS.passages(record, page));

export function encodePages(passages: Passage[]): string[] {
  return Array.from({ length: Math.ceil(passages.length / PAGE_SIZE) }, (_, page) => {
    const slice = passages.slice(page * PAGE_SIZE, (page + 1) * PAGE_SIZE);
    const tables = [...new Set(slice.flatMap(({ row }) => (row ? [row.table] : [])))];
    return JSON.stringify({
      tables,
      passages: slice.map(({ row, ...rest }) => ({
        ...rest,
        row: row && { ...row, table: tables.indexOf(row.table) },
      })),
    } satisfies StoredPage);
  });
}

/** Undefined for a page that is missing or damaged. */
export function decodePage(page: string | undefined): Passage[] | undefined {
  try {
    const { tables, passages } = JSON.parse(page ?? '') as StoredPage;
    return passages.map(({ row, ...rest }) => (row ? { ...rest, row: { ...row, table: tables[row.table] } } : rest));
  } catch {
    return undefined;
  }
}
