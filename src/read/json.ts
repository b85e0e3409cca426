import { paragraph, reading, table } from './blocks.ts';
import { withoutEntities } from './entities.ts';
import { Unreadable } from './failure.ts';
import { checkCount } from './limits.ts';
import type { Block, Reading } from './types.ts';

/** Numbers are quoted before parsing, so none is left. */
type Value = string | boolean | null | Value[] | Fields;
interface Fields {
  [key: string]: Value;
}

/**
 * A string, a number, or what JSON forbids and people write all the same: a comment, a last comma, Python's NaN.
 * A string that is never closed ends with its line, so that one torn record spoils no other.
 */
const TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*"?)|(-?\d[\d.eE+-]*)|\/\/.*|\/\*[^]*?(?:\*\/|$)|,(?=\s*[\]}])|(NaN)/g;
/** A list inside the records is the real list when it is this many times longer than they are: halls of exhibitors. */
const WRAPPED_LIST = 3;

/** Reads JSON and JSON Lines. Lists become tables, with nested keys as headings such as `booth.number`. */
export function readJson(text: string): Reading {
  // As numbers, a long ID would be rounded, hall 10.0 would be 10 and stand 3E10 would be 30000000000.
  const quoted = text.replace(TOKEN, (_, string?: string, number?: string, nan?: string) =>
    number ? `"${number}"` : (string ?? (nan ? 'null' : '')),
  );
  const whole = parse(quoted);
  if (whole !== undefined) return reading(blocksOf(whole, ''));

  const lines = quoted.split('\n').map((line, index) => ({ line, number: index + 1 }));
  const records = lines.filter(({ line }) => line.trim()).map(({ line, number }) => ({ value: parse(line), number }));
  const broken = records.filter(({ value }) => !isFields(value) && !Array.isArray(value));
  if (broken.length >= records.length / 2)
    throw new Unreadable('damaged', 'This file is not valid JSON, or is cut short.');
  const values = records.flatMap(({ value }) => (isFields(value) || Array.isArray(value) ? [value] : []));
  const gaps = broken.map(({ number }) => ({ reason: `Line ${number} is not valid JSON.` }));
  return reading(blocksOf(values, ''), gaps);
}

function parse(text: string): Value | undefined {
  try {
    return JSON.parse(text) as Value;
  } catch {
    return undefined;
  }
}

function isFields(value: Value | undefined): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function blocksOf(value: Value, label: string): Block[] {
  if (Array.isArray(value)) {
    if (value.some(isFields))
      return tableOf(
        value.map((item) => (isFields(item) ? item : { value: item })),
        label,
      );
    if (value.some(Array.isArray) || !label) {
      return table(value.map((row, index) => ({ cells: [row].flat().map(print), number: index + 1 })));
    }
  }
  if (!isFields(value)) return print(value) ? paragraph(label ? `${label}: ${print(value)}` : print(value)) : [];
  const entries = Object.entries(value);
  if (isKeyedList(entries)) return tableOf(entries.map(([key, fields]) => ({ key, ...fields })));
  return entries.flatMap(([key, inner]) => blocksOf(inner, key));
}

/** Records under their IDs, rather than the sections of one document: they share a field. */
function isKeyedList(entries: [string, Value][]): entries is [string, Fields][] {
  const [first, ...rest] = entries.map(([, value]) => value);
  if (!isFields(first) || rest.length === 0) return false;
  return Object.keys(first).some((key) => rest.every((other) => isFields(other) && key in other));
}

/** A list under a year or a hall is placed by that key, as a sheet is by its name. */
function tableOf(list: Fields[], label = ''): Block[] {
  const records = unwrap(list);
  checkCount(records.length, 'rows');
  const flat = records.map((record) => flatten(record, '', new Map()));
  const headings = [...new Set(flat.flatMap((cells) => [...cells.keys()]))];
  checkCount(flat.length * headings.length, 'cells');
  const rows = flat.map((cells, index) => ({ cells: headings.map((key) => cells.get(key) ?? ''), number: index + 1 }));
  return table(rows, /\d/.test(label) ? { sheet: label } : {}, headings);
}

function unwrap(records: Fields[]): Fields[] {
  const lengths = new Map<string, number>();
  for (const record of records) {
    for (const [key, value] of Object.entries(record)) {
      if (Array.isArray(value) && isFields(value[0])) lengths.set(key, (lengths.get(key) ?? 0) + value.length);
    }
  }
  const [key, length] = [...lengths].sort((a, b) => b[1] - a[1])[0] ?? ['', 0];
  if (length < WRAPPED_LIST * records.length) return records;
  return unwrap(
    records.flatMap(({ [key]: inner, ...outer }) =>
      (Array.isArray(inner) && inner.length > 0 ? inner : [inner ?? null]).map((item) => ({ ...outer, [key]: item })),
    ),
  );
}

function flatten(value: Value, key: string, cells: Map<string, string>): Map<string, string> {
  if (Array.isArray(value)) for (const item of value) flatten(item, key, cells);
  else if (isFields(value)) for (const inner in value) flatten(value[inner], key ? `${key}.${inner}` : inner, cells);
  else {
    // Appended, since joining would copy a long list of values again for each one.
    const [before = '', text] = [cells.get(key), print(value)];
    cells.set(key, before && text ? `${before}; ${text}` : before || text);
  }
  return cells;
}

function print(value: Value): string {
  if (value === null) return '';
  if (typeof value !== 'object') return withoutEntities(String(value));
  return Object.values(value).map(print).filter(Boolean).join('; ');
}
