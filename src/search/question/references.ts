import type { PassageIndex } from '../../index/passage-index.ts';
import { isYear } from '../../passages/editions.ts';
import { analyse, phraseOf } from '../../text/analyse.ts';
import { codeKey } from '../../text/code-key.ts';
import { CLAUSE_WORD } from '../../text/cues.ts';
import { compileFormat } from '../../text/custom-format.ts';
import { formatOf } from '../../text/formats.ts';
import { codeTerm, FIELD } from '../../text/terms.ts';
import type { CustomFormat } from '../../text/types.ts';
import { memo } from '../memo.ts';
import { topicOf } from './intent.ts';
import type { Question, Word } from './types.ts';
import { isFree, take, textOf } from './words.ts';

const CLAUSE = new RegExp(String.raw`^${CLAUSE_WORD} ?(\d{1,2}(?:\.\d{1,2})*)$`, 'iu');
const INDUSTRY_CODE = /^(?:sic|naics|nace)$/;

const compiled = memo((format: CustomFormat) => compileFormat(format.pattern));

/** The same code with a separator put back between digits that were typed without one: `po24118` for `PO/24/118`. */
export function separatedSpellings(key: string): string[] {
  const run = /\p{L}/u.test(key) ? /\d{4,12}/.exec(key) : null;
  if (!run) return [];
  const cuts = Array.from({ length: run[0].length - 1 }, (_, i) => run.index + i + 1);
  const cut = (text: string, at: number): string => `${text.slice(0, at)}.${text.slice(at)}`;
  return cuts.flatMap((at) => [
    cut(key, at),
    ...cuts.filter((before) => before < at).map((before) => cut(cut(key, at), before)),
  ]);
}

function addReference(question: Question, index: PassageIndex, words: Word[], typed: string, certain: boolean): void {
  const key = codeKey(typed);
  const isHeld = (term: string): boolean => index.count(term) > 0;
  const exact = [...new Set([codeTerm(key), phraseOf(typed)])].filter(isHeld);
  const whole = exact.length > 0 ? exact : separatedSpellings(key).map(codeTerm).filter(isHeld);
  const parts = [FIELD.part + key].filter(isHeld);
  const terms = whole.length > 0 ? whole : parts.length > 0 ? parts : [codeTerm(key)];
  question.references.push({
    key,
    typed,
    words: take(words),
    terms,
    partial: whole.length === 0 && parts.length > 0,
    certain,
  });
}

/** References that the user's formats, a cue or a field name. */
export function readCuedReferences(question: Question, index: PassageIndex, formats: CustomFormat[]): void {
  const { query, words } = question;
  for (const format of formats.map(compiled)) {
    for (const { start, end } of 'find' in format ? format.find(query) : []) {
      const run = words.filter((word) => word.start < end && word.end > start);
      if (run.every(isFree)) addReference(question, index, run, query.slice(start, end), true);
    }
  }
  for (const [i, word] of words.entries()) {
    const next = words.slice(i + 1, i + 3).find(({ folded }) => folded !== 'code');
    if (word.field === 'ref') addReference(question, index, [word], word.text, true);
    if (isFree(word) && isFree(next) && INDUSTRY_CODE.test(word.folded) && /^\d[\d.]{3,6}$/.test(next.text)) {
      addReference(question, index, [next], next.text, true);
      take([word]);
    }
  }
}

/** "clause 7.2", "§7.2", `clause:7.2`. */
export function readClause(question: Question): void {
  const { words } = question;
  for (const [i, word] of words.entries()) {
    const runs =
      word.field === 'clause' ? [[word]] : [[word], words.slice(i, i + 2)].filter((run) => run.every(isFree));
    for (const run of runs) {
      const number = CLAUSE.exec(word.field ? `§${word.text}` : textOf(run))?.[1];
      if (number) question.clause ??= { key: number, typed: number, words: take(run) };
    }
  }
}

/** Codes of a known format anywhere, and any code that makes up most of a short question. */
export function readBareReferences(question: Question, index: PassageIndex): void {
  const { words } = question;
  for (const [i, word] of words.entries()) {
    if (!isFree(word)) continue;
    // "ORD 99413" and "PO 24 118" are references if the library has them closed up.
    const spaced = [3, 2]
      .map((length) => words.slice(i, i + length))
      .find(
        (run) =>
          run.length > 1 &&
          run.every(isFree) &&
          /^\p{L}{2,5}(?: \d+)+$/u.test(textOf(run)) &&
          formatOf(textOf(run)) &&
          index.count(codeTerm(codeKey(textOf(run)))) > 0,
      );
    const run = spaced ?? [word];
    const typed = textOf(run);
    const certain = formatOf(typed)?.kind === 'reference';
    const tokens = analyse(typed).filter(({ extra }) => !extra);
    const isCode = tokens.length === 1 && (tokens[0].kind === 'code' || (/^\d{4,}$/.test(typed) && !isYear(typed)));
    if (certain || (isCode && topicOf(question).length <= 2)) addReference(question, index, run, typed, certain);
  }
}
