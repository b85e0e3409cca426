import type { Question, Word } from './types.ts';
import { foldedTextOf, isFree, leftOver } from './words.ts';

const set = (words: string): Set<string> => new Set(words.split(/\s+/));

/** Words that only frame a look-up. */
const FRAMING = set(
  `find show tell list give get look need please occupied occupant held took take booked history details info stand stands
  booth booths stall number numbers hall located location edition editions last previous time ever year years
  vs versus compare shows done attend attended   wer war auf qui quien chi`,
);

/** The words that say what a look-up is after, where it is more than a history. */
const FOCUS_WORDS = {
  sharers: set('else share shares shared sharing sharer sharers co-exhibitor co-exhibitors coexhibitor coexhibitors'),
  neighbours: set('next beside near opposite neighbour neighbours neighbor neighbors adjacent around'),
  exhibitors: set('exhibit exhibits exhibited exhibiting exhibitor exhibitors company companies everyone'),
  cells: set('pay paid pays spend spent fee fees price cost size big large much many sqm sqft space order charged'),
};
type Focus = keyof typeof FOCUS_WORDS;

const INTENT = new Set([FRAMING, ...Object.values(FOCUS_WORDS)].flatMap((words) => [...words]));

export const isIntent = ({ folded }: Word): boolean => INTENT.has(folded);

/** These take a name for their object: "find Target", "near Apple". */
const BEFORE_NAMES = set('find show list get compare vs versus beside near opposite around');

/** Whether a look-up's word may make a topic with the next one instead, as in "big data" and "stand design". */
export const mayQualify = (word?: Word): boolean => isFree(word) && isIntent(word) && !BEFORE_NAMES.has(word.folded);

/** The words that say what a question is about, beyond what it names and how it asks. */
export const topicOf = (question: Question): Word[] => leftOver(question).filter((word) => !isIntent(word));

export const asksFor = (question: Question, focus: Focus): boolean =>
  leftOver(question).some(({ folded }) => FOCUS_WORDS[focus].has(folded));

/** "How much does it cost to exhibit" and "can exhibitors share" use a look-up's words, but no list of names answers them. */
export function asksForTerms(question: Question): boolean {
  const said = foldedTextOf(question.words);
  const isSentence = /^(?:how(?! many)|what|can|may|do|does|is|are)\b/.test(said);
  const isOfTerms =
    asksFor(question, 'cells') || asksFor(question, 'sharers') || /\b(?:i|we|they|to) exhibit\b/.test(said);
  return isSentence && isOfTerms;
}
