import { bandsOf, boundsOf, onOneLine, overlapAcross, overlapDown, share, widthOf } from './geometry.ts';
import { joinLines } from './hyphens.ts';
import { linesOf, runOf } from './runs.ts';
import type { Rect, Run, TableDraft, Word } from './types.ts';

const DOTS = /^[.…·․‥]+$/;
/** What an index points to, where a long name has left no room for dots: 1451, 4C12, "12, 14". */
const CODES = /^(.*?[\p{L})®™!'’])[\s.]*((?:(?:\d{3,5}[A-Z]?|(?<=[\s.])[A-Z]{0,2}\d[\dA-Z.-]*)(?:[,;/&] ?|$))+)$/u;

/** No name starts so. */
const LEGAL_FORM = /^(gmbh|ltd|limited|inc|llc|co|ag|kg|s\.[apr]|b\.v)\b/i;

interface Column extends Rect {
  size: number;
  entries: Run[];
}

/** Takes the dot-leader indexes out of a page: each is one table, however many columns it is printed in. */
export function takeIndexes(drawn: Run[]): { indexes: TableDraft[]; rest: Run[] } {
  if (!drawn.some(hasLeader)) return { indexes: [], rest: drawn };
  const runs = bridged(drawn).flatMap(splitEntries);
  const rest = new Set(runs);
  const indexes: TableDraft[] = [];
  for (const columns of sideBySide(columnsOf(runs.filter(hasLeader)))) {
    // The dotted lines of a form lead to nothing, or to the next label.
    const values = columns.flatMap((column) => column.entries.map((entry) => parts(entry).value));
    if (values.length < 3 || share(values, (value) => /\d/.test(value) && value.length < 40) < 0.3) continue;
    const rows = columns.flatMap((column) => readColumn(column, rest));
    indexes.push({ kind: 'table', ...boundsOf(columns), rows, leaders: true });
  }
  return { indexes, rest: [...rest].sort((a, b) => a.order - b.order) };
}

function isDots(word: Word): boolean {
  return DOTS.test(word.text);
}

function hasLeader(run: Run): boolean {
  return run.words.some((word, index) => isLeader(run.words, index));
}

/** Longer than an ellipsis in prose, whether the dots are set close or spaced. */
function isLeader(words: Word[], index: number): boolean {
  if (!isDots(words[index])) return false;
  const spaced = words.slice(index, index + 3).filter(isDots).length === 3;
  return spaced || widthOf(words[index]) > words[index].size || words[index].text.length > 3;
}

/** Joins a leader to the name before it and the value after it, where it stops short of them or they were drawn apart. */
function bridged(runs: Run[]): Run[] {
  return bandsOf(runs).flatMap((band) => {
    const joined: Run[] = [];
    for (const run of band.sort((a, b) => a.left - b.left)) {
      const at = joined.findLastIndex((left) => onOneLine(left, run));
      if (at >= 0 && bridges(joined[at], run))
        joined[at] = runOf([...joined[at].words, ...run.words], joined[at].order);
      else joined.push(run);
    }
    return joined;
  });
}

function bridges(left: Run, right: Run): boolean {
  if (overlapAcross(left, right) < -4 * right.size) return false;
  if (isDots(right.words[0])) return true;
  // An entry whose value is on its next line must not take a name from the next column.
  const isValue = right.order === left.order + 1 || (/\d/.test(right.words[0].text) && !hasLeader(right));
  return isDots(left.words[left.words.length - 1]) && isValue;
}

/** Columns that are drawn a row at a time, across a narrow gutter, arrive as one run. It parts at the widest gap between two leaders. */
function splitEntries(run: Run): Run[] {
  const { words, order } = run;
  const value = words.findIndex((word, at) => at > 0 && !isDots(word) && isDots(words[at - 1]));
  const next = words.findIndex((_, at) => at > value + 1 && isLeader(words, at));
  if (value < 0 || next < 0 || !/\d/.test(words[value].text)) return [run];
  const gap = (at: number): number => words[at].left - words[at - 1].right;
  let cut = value + 1;
  for (let at = cut + 1; at < next; at++) if (gap(at) > gap(cut) + 0.05 * run.size) cut = at;
  return [runOf(words.slice(0, cut), order), ...splitEntries(runOf(words.slice(cut), order))];
}

function columnsOf(entries: Run[]): Column[] {
  const columns: Column[] = [];
  for (const entry of entries.toSorted((a, b) => a.top - b.top)) {
    const column = columns.findLast(
      (above) => overlapAcross(above, entry) > 0.5 * widthOf(above) && entry.top - above.bottom < 4.5 * entry.size,
    );
    if (column) Object.assign(column, boundsOf([column, entry])).entries.push(entry);
    else columns.push({ ...boundsOf([entry]), size: entry.size, entries: [entry] });
  }
  return columns;
}

function sideBySide(columns: Column[]): Column[][] {
  const groups: Column[][] = [];
  for (const column of columns) {
    const group = groups.find((beside) => overlapDown(boundsOf(beside), column) > 0);
    if (group) group.push(column);
    else groups.push([column]);
  }
  return groups.map((group) => group.sort((a, b) => a.left - b.left));
}

/** Reads a column's entries, and removes their runs from `free`. */
function readColumn(column: Column, free: Set<Run>): string[][] {
  const { size } = column;
  const within = (run: Run): boolean =>
    run.left > column.left - 2 * size && run.right < column.right + size && overlapDown(run, column) > -1.5 * size;
  const members = [...free].filter((run) => within(run) && Math.abs(run.size - size) < 0.3 * size);
  const lines = linesOf(members);
  const rows: string[][] = [];
  const used = new Set<Word>();
  let pending: Run[] = [];
  lines.forEach((line, index) => {
    const [row, next] = [rows.at(-1), lines.at(index + 1)];
    const dotted = line.words.some(isDots);
    const setRight = line.right > column.right - size && line.left > column.left + 2 * size;
    const wrapsOn = next !== undefined && nameWraps(line, next, column);
    const fillsLine = line.right > column.right - size / 2;
    const unled = dotted || setRight || (wrapsOn && !fillsLine) ? undefined : CODES.exec(line.text);
    const { name, value } = unled ? { name: unled[1], value: unled[2] } : parts(line);
    // The entry above has no value yet, or its list of stands ends in a comma.
    const awaited = row !== undefined && /(^|[,;/&])$/.test(row[1]) && !unled && !(wrapsOn && row[1]);
    const isValue = dotted ? !name : setRight || (awaited && pending.length === 0);
    const nameOf = (last: string): string => [...pending.map((part) => part.text), last].reduce(joinLines).trim();
    if (isValue && pending.length > 0) {
      rows.push([nameOf(''), dotted ? value : line.text]);
    } else if (isValue && row) {
      row[1] = `${row[1]} ${dotted ? value : line.text}`.trim();
    } else if (dotted || unled) {
      rows.push([nameOf(name), value]);
    } else {
      pending = wrapsOn ? [...pending, line] : [];
      return;
    }
    for (const taken of [...pending, line]) for (const word of taken.words) used.add(word);
    pending = [];
  });
  for (const run of members) if (used.has(run.words[0])) free.delete(run);
  return rows;
}

/** Tells the first line of a long name from a heading within the index: the name fills its line, or the next is indented. */
function nameWraps(line: Run, next: Run, column: Column): boolean {
  if (line.bold !== next.words[0].bold || line.text.length < 3 || next.top - line.bottom > 0.7 * line.size)
    return false;
  const indented = next.left - line.left > 0.4 * line.size;
  const room = column.right - line.right - widthOf(next.words[0]);
  return indented || LEGAL_FORM.test(next.text) || room < 0.3 * widthOf(column);
}

/** What stands before and after a line's last dots. */
function parts(line: Run): { name: string; value: string } {
  const { words, order } = line;
  const end = words.findLastIndex(isDots) + 1;
  if (end === 0) return { name: line.text, value: '' };
  const start = words.findLastIndex((word, at) => at < end && !isDots(word)) + 1;
  const textOf = (part: Word[]): string => (part.length > 0 ? runOf(part, order).text : '');
  return { name: textOf(words.slice(0, start)), value: textOf(words.slice(end)) };
}
