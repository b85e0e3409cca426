import { PRINTED_LEGAL_FORM } from '../text/company.ts';
import { HALL_WORD, STAND_WORD } from '../text/cues.ts';
import { readStandCell } from '../text/stand-cell.ts';

const LEGAL_ENDING = new RegExp(String.raw`\s${PRINTED_LEGAL_FORM}\.?$`, 'u');
const CALLED_STAND = new RegExp(String.raw`\b(?:${STAND_WORD}\W+|${HALL_WORD}\W+\w+\W+)\w{0,3}-?\d`, 'iu');
const HALL_ALONE = new RegExp(String.raw`^${HALL_WORD}\s*[\w.]{1,4}$`, 'iu');
const HALL_WORD_ALONE = new RegExp(`^${HALL_WORD}$`, 'iu');

export const isNumeric = (cell: string): boolean => /\d/.test(cell) && /^[\d\s.,:/%'€£$()+-]+$/.test(cell);
export const isAddress = (cell: string): boolean => /^(?:https?:\/\/|www\.)|^\S+@\S+$/i.test(cell);
export const isName = (cell: string): boolean => cell.length <= 120 && /\p{L}{2}/u.test(cell) && !isAddress(cell);
export const hasLegalForm = (cell: string): boolean => cell.length <= 120 && LEGAL_ENDING.test(cell);
/** One figure, with any unit or currency. A band such as "<500,000" or "1m-5m" is a survey's answer, not a price. */
export const isFigure = (cell: string): boolean =>
  /\d/.test(cell) && !/[<>≤≥]|\d\w? ?(?:\p{Pd}|to) ?\p{Sc}?\d/u.test(cell);
/** "Salon" heads shows in French, and halls in Turkish. */
export const isHallWord = (cell = ''): boolean => HALL_WORD_ALONE.test(cell);
export const isHall = (cell: string): boolean => HALL_ALONE.test(cell);

/** Whether a cell under a stand heading holds any stand. */
export const holdsStand = (cell: string): boolean =>
  cell.length <= 200 && !isAddress(cell) && !/\p{Sc}|\d\W{0,2}[x×] ?\d/u.test(cell) && readStandCell(cell).length > 0;

/** Whether a cell looks like a stand with no heading to say so. */
export const looksLikeStand = (cell: string): boolean =>
  cell.length <= 80 &&
  (CALLED_STAND.test(cell) ||
    /^(?:\d{1,2}[-. ]?[A-WYZ]|[A-Z]\d?[-.]?[A-Z]?)[-. ]?\d{1,3}[A-Z]{0,2}(?:$|[,;/ ])/i.test(cell));
