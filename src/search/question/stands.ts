import type { PassageIndex } from '../../index/passage-index.ts';
import { areSiblings, codeKey } from '../../text/code-key.ts';
import { HALL_NAME, HALL_WORD, NUMBER_WORD, STAND_WORD } from '../../text/cues.ts';
import { formatOf } from '../../text/formats.ts';
import { hallKey } from '../../text/hall-key.ts';
import { FIELD } from '../../text/terms.ts';
import { codeRun, isYear } from './code-run.ts';
import { topicOf } from './intent.ts';
import type { Question, Word } from './types.ts';
import { isContent, isFree, isMark, take, textOf } from './words.ts';

const whole = (source: string): RegExp => new RegExp(`^(?:${source})$`, 'iu');
const [STAND, HALL, NUMBER, NAME_OF_HALL] = [STAND_WORD, HALL_WORD, NUMBER_WORD, HALL_NAME].map(whole);
const SIZE = /^\d+ ?(?:[x×] ?\d|sq|square|m2?\b|ft|feet|met|by )/i;
/** A question with more words of its own than this is prose, where a code is just a rare term. */
const SHORT = 4;

/** The longest run of free words from `start` on that passes the test. */
function longestRun(words: Word[], start: number, test: (text: string) => boolean): Word[] {
  const runs = [6, 5, 4, 3, 2, 1].map((length) => words.slice(start, start + length));
  return (
    runs.find((run) => run.length > 0 && run.every(isFree) && !isMark(run[run.length - 1]) && test(textOf(run))) ?? []
  );
}

export function readHall(question: Question, index: PassageIndex): void {
  const { words } = question;
  const isKnown = (text: string): boolean => !HALL.test(text) && index.count(FIELD.hall + hallKey(text)) > 0;
  for (const [i, word] of words.entries()) {
    let [run, name]: Word[][] = word.field === 'hall' ? [[word], [word]] : [[], []];
    if (isFree(word) && HALL.test(word.text)) {
      // A hall may have a name of its own, before or after the word: "Za'abeel Hall 2", "hall North 3".
      const around = [3, 2, 1].filter((back) => back <= i).map((back) => longestRun(words, i - back, isKnown));
      const after = longestRun(words, i + 1, isKnown);
      const next = words
        .slice(i + 1, i + 2)
        .filter((it) => isFree(it) && NAME_OF_HALL.test(it.text) && it.text !== 'a');
      const named = around.find((it) => it.includes(word) && isContent(it[0]) && !/\d/.test(it[0].text));
      name = named ?? (after.length > 0 ? after : next);
      run = named ?? [word, ...name];
    }
    if (name.length > 0) question.hall ??= { key: hallKey(textOf(name)), typed: textOf(name), words: take(run) };
  }
}

function addStand(question: Question, cue: Word[], code: Word[]): void {
  question.stands.push({ key: codeKey(textOf(code)), typed: textOf(code), words: take([...cue, ...code]) });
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
export function readCuedStands(question: Question, index: PassageIndex): void {
  const { words } = question;
  const asksWho = /^who/.test(words.at(0)?.folded ?? '') && words.length <= 12;
  for (const [i, word] of words.entries()) {
    if (word.field === 'stand') addStand(question, [], [word]);
    const isStandWord = isFree(word) && STAND.test(word.text);
    const isOn = asksWho && word.folded === 'on' && index.hasPrefix(FIELD.stand);
    if (!isStandWord && !isOn) continue;
    let at = i + 1;
    while (at < words.length && (NUMBER.test(words[at].text) || isMark(words[at]))) at++;
    if (SIZE.test(textOf(words.slice(at, at + 3)))) continue;
    let cue = words.slice(isOn ? at : i, at);
    let code = isOn ? codeRun(question.query, words, at) : codeAfterCue(question, index, at);
    // "Acme stand 2024" and "stands 2024" ask about an edition, but large shows do have a stand 2024.
    const followsName = i > 0 && topicOf(question).includes(words[i - 1]);
    if (isYear(textOf(code)) && (followsName || word.folded.endsWith('s'))) continue;
    while (code.length > 0) {
      addStand(question, cue, code);
      const last = textOf(code);
      at = words.indexOf(code[code.length - 1]) + 1;
      cue = words.slice(at, at + 1).filter((it) => isMark(it) || /^(?:and|or)$/.test(it.folded));
      code = codeRun(question.query, words, at + cue.length);
      // Another stand follows only if it is written like this one: in "stand 775 SC23" the second code is a show.
      const next = textOf(code);
      if (isYear(next) || !(areSiblings(last, next) || (cue.length > 0 && isListed(index, next)))) break;
    }
  }
}

/** A question that is nothing but a listed stand asks for it, though "2001 A" starts like a year and "sc23" may be a show. */
export function readLoneStand(question: Question, index: PassageIndex): void {
  const { words } = question;
  const text = textOf(words);
  if (words.length <= 3 && words.every(isFree) && /\d/.test(text) && /\p{L}/u.test(text) && isListed(index, text))
    addStand(question, [], words);
}

/** Stands with no cue: those that look like one, and in a short question those that the library's lists have. */
export function readBareStands(question: Question, index: PassageIndex): void {
  const { query, words } = question;
  for (let i = 0; i < words.length; i++) {
    const run = codeRun(query, words, i);
    if (run.length === 0) continue;
    const text = textOf(run);
    const others = topicOf(question).filter((word) => !run.includes(word)).length;
    const isKnown = isListed(index, text) || index.count(FIELD.mention + codeKey(text)) > 0;
    // A bare number is a stand only when nothing else is asked: elsewhere it may be a fee.
    const fits = /\p{L}/u.test(text) ? others <= SHORT : others === 0;
    const isAnotherHall = /^\d{1,2}$/.test(text) && /(?:and|or|[&,+]) ?$/.test(query.slice(0, run[0].start));
    const isBesideHall = question.hall !== undefined && others === 0 && !isAnotherHall;
    if ((isKnown && fits && !isAnotherHall) || isBesideHall || formatOf(text)?.kind === 'stand')
      addStand(question, [], run);
  }
}
