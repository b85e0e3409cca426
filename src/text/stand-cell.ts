import { areSiblings, codeKey, DASH } from './code-key.ts';
import { HALL_NAME, HALL_WORD, NUMBER_WORD, STAND_WORD } from './cues.ts';

/** A code in a stand cell, with the hall that the cell itself gives it. */
export interface CellCode {
  printed: string;
  hall?: string;
}

const STAND_LABEL = new RegExp(String.raw`(?<!\p{L})${STAND_WORD}(?!\p{L})\.?\s*(?:${NUMBER_WORD}(?!\p{L}))?:?`, 'giu');
const HALL = new RegExp(
  String.raw`(?<!\p{L})${HALL_WORD}(?:\s*${NUMBER_WORD})?[:\s]*([a-z]-[a-z](?!\S)|${HALL_NAME})`,
  'giu',
);
const HALL_LABEL = new RegExp(String.raw`^\s*${HALL_WORD}\s*:`, 'iu');
/** A hall with its floor needs no word to say so: "4.1 C12", "8.0-D44". */
const BARE_HALL = /(?<=^|[,;|\n] ?)(\d{1,2}\.\d)[\s/-]+(?=\p{Lu}[ -]?\d)/gu;
/** Nor does a numbered place before a lettered code: "East 4 E4-021", "Building 2, B14". */
const NUMBERED_PLACE = new RegExp(
  String.raw`^(?!${STAND_WORD}|${HALL_WORD})(\p{L}{4,20} \d{1,2})[\s,/:\p{Pd}]+(?=\p{L}{1,2}[.\p{Pd}]?\d\S*$)`,
  'iu',
);
const ROOM = /^(\p{L}{3,20}(?: \p{L}{2,20}){0,2}) (\d{1,5}(?:-\d{1,5})?\p{L}?)$/u;
const PLACEHOLDER = /^(?:tb[acd]|n\/?a|none|null|nan|no|yes|wait|open|total|[x-]+)$/i;
/** Nordic fairs write A04:21. */
const CODE = String.raw`[\p{L}\p{N}]+(?:(?:[./]|${DASH}|(?<=\p{L}\d\d):(?=\d))[\p{L}\p{N}]+)*`;

export const isPlaceholder = (cell: string): boolean => PLACEHOLDER.test(cell.trim());

/** Spaced spellings of one code, which are tried before a space is taken to separate two. */
const SPACED = [
  String.raw`\d{1,2}\p{Ll}\s\p{Lu}\s?\d{1,3}`,
  String.raw`\d{1,2}(?:\s*${DASH}\s*|\s)\p{L}(?:\s*${DASH}\s*|\s)?\d{1,3}(?:\s?\p{Lu}(?!\s?\d)|\p{L}{1,2})?`,
  String.raw`(?:\d{0,2}\p{L}{1,2})(?:\s*${DASH}\s+|\s+${DASH})${CODE}`,
  String.raw`(?:\d{1,2}\p{Lu}|\p{Lu}{1,2}|\p{Ll}|\p{Lu}\d(?=\s\d{3}))\s\d{1,4}\p{L}?`,
].map((spelling) => String.raw`${spelling}(?![\p{L}\p{N}]|[./]\d)`);
export const RANGE_WORD = /\s+(?:to|bis|à|al)\s+/u;
const RANGE = String.raw`${CODE}${RANGE_WORD.source}(?=\S*\d)${CODE}`;
const CODES = new RegExp(String.raw`(?=\S*\d)${RANGE}|${SPACED.join('|')}|${CODE}`, 'gu');

/** `5D02/5D04`, `F118-G117` and `E052aF051a` are two stands each; `S3-G32` and `A18/5` are one. */
function splitSiblings(printed: string): string[] {
  const cuts = [/\//, new RegExp(`/|${DASH}`, 'u'), /(?<=\d\p{Ll}?)(?=\p{Lu}\d)/u];
  for (const cut of cuts) {
    const pieces = printed.split(cut);
    if (pieces.length > 1 && pieces.every((piece) => areSiblings(pieces[0], piece))) return pieces;
  }
  return [];
}

/** Numbers that are no stand: a size, a floor, and what a bracket holds unless that is a code, as in "D44, (D44/3)". */
const ASIDES =
  /\d[\d.,]{0,8} ?(?:sq\.? ?\w+|m2|qm)|(?<= )\d{1,2}m? ?[x×] ?\d{1,2}m?\b|\b(?:level|floor|ebene|etage|niveau|planta|piano) -?\d\b|\((?![^)\s]*\p{L}\d)[^)]*\)/giu;

/** The stand that a company has left: "J5, was J1", "moved from J1 to J5", "J1 -> J5". */
const FORMER = /\b(?:moved from|was|formerly|previously) [\w.-]{1,12}|[\w.]{1,12} ?(?:->|→)/giu;

const blank = (text: string): string => ','.repeat(text.length);

/** Spells out what a code leaves to the one before it: `B10 & 12`, `C20a/b`. */
function inFull(printed: string, before = ''): string[] {
  const [, stem, first, second] = /^(.*\d)(\p{Ll})\/(\p{Ll})$/iu.exec(printed) ?? [];
  if (stem) return [stem + first, stem + second];
  const [, prefix, digits] = /^(.*\p{L}\W?)(\d+)$/u.exec(before) ?? [];
  return prefix && /^\d+$/.test(printed) && printed.length === digits.length
    ? [prefix + printed]
    : [...splitSiblings(printed), printed];
}

function codesIn(text: string): { printed: string; at: number }[] {
  const found = [...text.replace(ASIDES, blank).replace(FORMER, blank).matchAll(CODES)];
  return found
    .filter(([printed]) => /\d/.test(printed) && codeKey(printed).length <= 24)
    .flatMap(({ 0: whole, index: at }, i, codes) =>
      inFull(whole, codes[i - 1]?.[0]).map((printed) => ({ printed, at })),
    );
}

function readPiece(piece: string): CellCode[] {
  const [before, ...after] = piece.split(STAND_LABEL);
  const halls = [...piece.matchAll(HALL)];
  // Whatever stands before the one "Stand" is its hall, however that is named: "Hall: Shk Saeed Hall 3 Stand: S3-G32".
  if (
    after.length === 1 &&
    /\p{L}{3}/u.test(before) &&
    /\d/.test(after[0]) &&
    !halls.some(({ index }) => index > before.length)
  ) {
    const hall = before.replace(HALL_LABEL, '').replace(/^\s+|[\s,/:\p{Pd}]+$/gu, '');
    return codesIn(after[0]).map(({ printed }) => ({ printed, hall: hall || undefined }));
  }

  // A room's number is not the stand of that number on the floor: "Ballroom 125".
  const [whole, room, number] = (after.length + halls.length === 0 && ROOM.exec(piece.trim())) || [];
  if (whole)
    return [
      { printed: number, hall: room },
      { printed: whole, hall: room },
    ];

  const codes = codesIn(piece.replace(HALL, blank).replace(STAND_LABEL, blank));
  const hallsLead = halls.length > 0 && codes.length > 0 && halls[0].index < codes[0].at;
  return codes.map(({ printed, at }, i) => {
    const hall = hallsLead
      ? halls.findLast(({ index }) => index < at)
      : halls.length === codes.length
        ? halls[i]
        : (halls.find(({ index }) => index > at) ?? halls.at(-1));
    return { printed, hall: hall?.[1] };
  });
}

/** The codes in a cell of a stand column, one list for each piece between semicolons, bars or line breaks. */
export function readStandCell(cell: string): CellCode[][] {
  // A stand may be named by letters alone, but "TBC" and "Digital Only" are no stand.
  if (/^\p{Lu}{1,5}$/u.test(cell.trim())) return isPlaceholder(cell) ? [] : [[{ printed: cell.trim() }]];
  let hall: string | undefined;
  return cell
    .normalize('NFKC')
    .replace(BARE_HALL, 'Hall $1, ')
    .replace(NUMBERED_PLACE, '$1 Stand ')
    .split(/[;|\n]/)
    .map((piece) => {
      const codes = readPiece(piece);
      // "Hall 4; C12" and "Hall 4 | Stand C12": a hall carries over to the pieces after it.
      hall = codes.at(-1)?.hall ?? [...piece.matchAll(HALL)].at(-1)?.[1] ?? hall;
      return codes.map((code) => ({ ...code, hall: code.hall ?? hall }));
    })
    .filter((codes) => codes.length > 0);
}
