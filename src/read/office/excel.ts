import { read, type CellObject, type WorkBook, type WorkSheet } from '@e965/xlsx';
import { reading, withoutRepeatedMargins } from '../blocks.ts';
import { isCompound } from '../compound.ts';
import { lockedForGood } from '../failure.ts';
import type { Block, Reading } from '../types.ts';
import { cellText } from './cell-text.ts';
import { openPackage } from './package.ts';
import { Sheet } from './sheet.ts';
import { xlsAsides } from './xls-asides.ts';
import { xlsxAsides } from './xlsx-asides.ts';

export async function readXlsx(bytes: Uint8Array): Promise<Reading> {
  const file = await openPackage(bytes);
  await file.verify();
  const asides = await xlsxAsides(file);
  const { blocks, gaps } = cellsOf(parse(bytes));
  return reading(withoutRepeatedMargins([...blocks, ...asides.blocks]), [...gaps, ...asides.gaps]);
}

/** Excel 97 to 2003, or the XML spreadsheets of that time. */
export function readXls(bytes: Uint8Array): Reading {
  const book = parse(bytes);
  const { blocks, gaps } = cellsOf(book);
  return reading(
    withoutRepeatedMargins([...blocks, ...(isCompound(bytes) ? xlsAsides(bytes, book.SheetNames) : [])]),
    gaps,
  );
}

function parse(bytes: Uint8Array): WorkBook {
  try {
    return read(bytes, { dense: true, cellNF: true, cellHTML: false, cellFormula: false });
  } catch (error) {
    throw error instanceof Error && /password|encrypt/i.test(error.message) ? lockedForGood() : error;
  }
}

/** Every sheet, hidden ones too. SheetJS leaves out, in silence, one that it cannot parse. */
function cellsOf({ SheetNames, Sheets, Workbook }: WorkBook): Reading {
  const date1904 = Boolean(Workbook?.WBProps?.date1904);
  return reading(
    SheetNames.flatMap((name) => (Sheets[name] ? blocksOf(Sheets[name], name, date1904) : [])),
    SheetNames.filter((name) => !Sheets[name]).map((name) => ({ reason: `Sheet "${name}" is damaged.` })),
  );
}

function blocksOf(source: WorkSheet, name: string, date1904: boolean): Block[] {
  const sheet = new Sheet(name);
  // The arrays are sparse, and forEach passes over their holes.
  (source['!data'] as CellObject[][] | undefined)?.forEach((cells, index) =>
    cells.forEach((cell, column) => {
      sheet.set(index + 1, column, cellText(cell, date1904));
      for (const { t } of cell.c ?? []) sheet.comment(index + 1, t ?? '');
    }),
  );
  for (const { s: start, e: end } of source['!merges'] ?? []) sheet.merge(start.r + 1, start.c, end.r + 1);
  return sheet.blocks();
}
