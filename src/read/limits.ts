import { Unreadable } from './failure.ts';

const MB = 1024 * 1024;

/** Set well above real use. docs/files.md states them. */
export const LIMITS = {
  /** One file. A ZIP archive is read piece by piece, so only its members are held to this. */
  fileBytes: 500 * MB,
  /** A text file, or the XML inside an Office file: parsing takes several times this in memory. */
  textBytes: 200 * MB,
  pages: 5_000,
  /** In all the tables of one file. */
  rows: 500_000,
  cells: 20_000_000,
  /** Archives and mails inside one another. */
  nesting: 5,
  /** Tags inside one another in HTML or XML. */
  markupDepth: 1_000,
  /** Files in one archive, nested ones included. */
  members: 20_000,
  /** What one archive may unpack to. */
  expandedBytes: 8192 * MB,
  /** How many times its packed size anything larger than `freeExpansionBytes` may unpack to. */
  expansion: 200,
  freeExpansionBytes: 20 * MB,
} as const;

export function checkSize(bytes: number, limit: number): void {
  if (bytes > limit) {
    throw new Unreadable('limit', `This file holds more than the limit of ${count(limit / MB)} MB. Split it up.`);
  }
}

export function checkCount(found: number, what: 'rows' | 'cells' | 'members'): void {
  if (found > LIMITS[what]) {
    const things = what === 'members' ? 'files' : what;
    throw new Unreadable(
      'limit',
      `This file holds more than the limit of ${count(LIMITS[what])} ${things}. Split it up.`,
    );
  }
}

export function checkExpansion(packed: number, unpacked: number): void {
  if (unpacked > LIMITS.freeExpansionBytes && unpacked > packed * LIMITS.expansion) {
    throw new Unreadable('limit', `This file unpacks to more than the limit of ${LIMITS.expansion} times its size.`);
  }
}

function count(value: number): string {
  return value.toLocaleString('en');
}
