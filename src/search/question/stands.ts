import type { PassageIndex } from '../../index/passage-index.ts';
import { isYear } from '../../passages/editions.ts';
import { codesInRange } from '../../passages/stands.ts';
import { areSiblings, codeKey } from '../../text/code-key.ts';
import { HALL_NAME, HALL_WORD, NUMBER_WORD, STAND_WORD } from '../../text/cues.ts';
import { formatOf } from '../../text/formats.ts';
import { hallKey } from '../../text/hall-key.ts';
import { FIELD, spotTerm } from '../../text/terms.ts';
import type { Scope } from '../scopes.ts';
import { codeRun } from './code-run.ts';
import { topicOf } from './intent.ts';
import { isEditionWord } from './shows.ts';
import { standTerms } from './stand-terms.ts';
import type { Question, Word } from './types.ts';
import { isContent, isFree, isMark, take, textOf } from './words.ts';

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'iu');
const [STAND, HALL, NUMBER, NAME_OF_HALL] = [STAND_WORD, HALL_WORD, NUMBER_WORD, HALL_NAME].map(whole);
/** A number with its unit is no stand: "booth 10 by 10", "is the stand 24 hours guarded", "stand 50% deposit". */
const MEASURE =
  /^\d+(?:\.\d+)? ?(?:[x×] ?\d|sq|square|m2?\b|ft|feet|met|by |%|per ?cent|(?:hour|day|week|month|side|storey)s?\b|people\b)/i;
/** A question with more words of its own than this is prose, where a code is just a rare term. */
const SHORT = 4;

/** The longest run of free words from `start` on that passes the test. */
function longestRun(words: Word[], start: number, test: (text: string) => boolean): Word[] {
  const runs = [6, 5, 4, 3, 2, 1].map((length) => words.slice(start, start + length));
  return (
    runs.find((run) => run.length > 0 && run.every(isFree) && !isMark(run[run.length - 1]) && test(textOf(run))) ?? []
  );
}

/** The listed hall of this name, or the only one whose name ends so: "Saeed Hall 3" for "Shk Saeed Hall 3". */
function hallCalled(index: PassageIndex, text: string): string | undefined {
  const key = hallKey(text);
  if (HALL.test(text)) return undefined;
  if (index.count(FIELD.hall + key) > 0) return key;
  const longer = /\p{L}{4}/u.test(key) ? [...index.terms(FIELD.hall, (term) => term.endsWith(key)).keys()] : [];
  return longer.length === 1 ? longer[0].slice(FIELD.hall.length) : undefined;
}

export function readHall(question: Question, index: PassageIndex): void {
  const { words } = question;
  const isKnown = (text: string): boolean => hallCalled(index, text) !== undefined;
  for (const [i, word] of words.entries()) {
    let [run, name]: Word[][] = word.field === 'hall' ? [[word], [word]] : [[], []];
    if (isFree(word) && HALL.test(word.text)) {
      // A hall may have a name of its own, before or after the word: "Za'abeel Hall 2", "hall North 3".
      const around = [3, 2, 1].filter((back) => back <= i).map((back) => longestRun(words, i - back, isKnown));
      const start = NUMBER.test(words.at(i + 1)?.text ?? '') ? i + 2 : i + 1;
      const after = longestRun(words, start, isKnown);
      const next = words
        .slice(start, start + 1)
        .filter((it) => isFree(it) && NAME_OF_HALL.test(it.text) && it.text !== 'a');
      const named = around.find((it) => it.includes(word) && isContent(it[0]) && !/\d/.test(it[0].text));
      name = named ?? (after.length > 0 ? after : next);
      run = named ?? words.slice(i, start + name.length);
    }
    const typed = textOf(name);
    if (typed) question.hall ??= { key: hallCalled(index, typed) ?? hallKey(typed), typed, words: take(run) };
  }
}

function addStand(question: Question, cue: Word[], code: Word[], typed = textOf(code)): void {
  question.stands.push({ key: codeKey(typed), typed, words: take([...cue, ...code]) });
}

const isListed = (index: PassageIndex, text: string): boolean => index.count(FIELD.stand + codeKey(text)) > 0;

/** The code that follows a cue. The library may know of a longer one, or of one behind a room's name: "Suite 29-222". */
function codeAfterCue({ query, words }: Question, index: PassageIndex, start: number): Word[] {
  const byLook = codeRun(query, words, start);
  const known = longestRun(words, start, (text) => isListed(index, text) && /\d|^\p{Lu}+$/u.test(text));
  if (byLook.length + known.length > 0) return known.length > byLook.length ? known : byLook;
  const room = longestRun(words, start, (text) => index.count(FIELD.hall + hallKey(text)) > 0 && !/\d/.test(text));
  const number = room.length > 0 ? codeRun(query, words, start + room.length) : [];
  return number.length > 0 ? [...room, ...number] : [];
}

/** Stands that the question calls stands: "booth no. 744", "who was on 4 C 12", `stand:F60`. */
export function readCuedStands(question: Question, index: PassageIndex, scopes: Scope[]): void {
  const { words } = question;
  const asksWho = /^who/.test(words.at(0)?.folded ?? '') && words.length <= 12;
  for (const [i, word] of words.entries()) {
    if (word.field === 'stand') addStand(question, [], [word]);
    const isStandWord = isFree(word) && STAND.test(word.text);
    const isOn = asksWho && word.folded === 'on' && index.hasPrefix(FIELD.stand);
    if (!isStandWord && !isOn) continue;
    let at = i + 1;
    while (at < words.length && (NUMBER.test(words[at].text) || isMark(words[at]))) at++;
    if (MEASURE.test(question.query.slice(words.at(at)?.start ?? Infinity))) continue;
    let cue = words.slice(isOn ? at : i, at);
    let code = isOn ? codeRun(question.query, words, at) : codeAfterCue(question, index, at);
    // "Acme stand 2024", "Acme booth SC24" and "stands 2024" ask about an edition, but large shows do have a stand 2024.
    const isPlural = word.folded.endsWith('s');
    const followsName = i > 0 && topicOf(question).includes(words[i - 1]) && !isEditionWord(scopes, words[i - 1]);
    if (code.length === 1 && isEditionWord(scopes, code[0]) && (followsName || isPlural)) continue;
    while (code.length > 0) {
      const last = textOf(code);
      // "Stands 740-750" are those between, unless a list has a stand of that name.
      const range = isPlural && !isListed(index, last) ? codesInRange(last)?.filter((it) => isListed(index, it)) : [];
      for (const typed of range?.length ? range : [last]) addStand(question, cue, code, typed);
      at = words.indexOf(code[code.length - 1]) + 1;
      cue = words.slice(at, at + 1).filter((it) => isMark(it) || /^(?:and|or)$/.test(it.folded));
      code = codeRun(question.query, words, at + cue.length);
      // Another stand follows only if it is written like this one: in "stand 775 SC23" the second code is a show.
      const next = textOf(code);
      if (isYear(next) || !(areSiblings(last, next) || (cue.length > 0 && isListed(index, next)))) break;
    }
  }
}

/** A room's name and a stand that it has, as the list prints them: "Bellini 2002" names no show and no year. */
export function readPlacedStand(question: Question, index: PassageIndex): void {
  const { query, words } = question;
  for (const [i, word] of words.entries()) {
    const code = !question.hall && isFree(word) && /^\p{L}{4,}$/u.test(word.text) ? codeRun(query, words, i + 1) : [];
    if (code.length === 0 || index.count(spotTerm(hallKey(word.text), codeKey(textOf(code)))) === 0) continue;
    question.hall = { key: hallKey(word.text), typed: word.text, words: take([word]) };
    addStand(question, [], code);
  }
}

/**
 * Where a listed stand could be read as a show or a year, as "S-C23" and "2001 A" could, the stand wins, unless it is
 * spelt as that edition and the question has more to ask about. Its words are set aside until editions have been read.
 */
export function reserveStands({ query, words }: Question, index: PassageIndex, scopes: Scope[]): Word[] {
  return words.flatMap((_, i) => {
    const run = codeRun(query, words, i);
    const isEdition = run.length === 1 && words.length > 1 && isEditionWord(scopes, run[0]);
    return !isEdition && /\p{L}/u.test(textOf(run)) && isListed(index, textOf(run)) ? take(run) : [];
  });
}

/** Stands with no cue: those that look like one, and in a short question those that the library's lists have. */
export function readBareStands(question: Question, index: PassageIndex): void {
  const { query, words } = question;
  for (let i = 0; i < words.length; i++) {
    const run = codeRun(query, words, i);
    if (run.length === 0) continue;
    const text = textOf(run);
    const others = topicOf(question).filter((word) => !run.includes(word)).length;
    const key = codeKey(text);
    const isKnown = [...standTerms(key).flat(), FIELD.mention + key].some((term) => index.count(term) > 0);
    // A bare number is a stand only when nothing else is asked: elsewhere it may be a fee.
    const fits = /\p{L}/u.test(text) ? others <= SHORT : others === 0;
    const isAnotherHall = /^\d{1,2}$/.test(text) && /(?:and|or|[&,+]) ?$/.test(query.slice(0, run[0].start));
    const isBesideHall = question.hall !== undefined && others === 0 && !isAnotherHall;
    if ((isKnown && fits && !isAnotherHall) || isBesideHall || formatOf(text)?.kind === 'stand')
      addStand(question, [], run);
  }
}
