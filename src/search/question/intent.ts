import type { Question, Word } from './types.ts';
import { leftOver } from './words.ts';

const set = (words: string): Set<string> => new Set(words.split(' '));

/** Words that only frame a look-up. */
const FRAMING = set(
  'find show tell list give get look need please exhibit exhibited exhibiting exhibitor exhibitors company companies everyone ' +
    'occupied occupant held took history stand stands booth booths hall located edition editions last year years wer war auf qui quien chi',
);
const CELLS = set('pay paid pays spend spent fee fees price cost size big large much many sqm space order charged');
const NEIGHBOURS = set('next beside near opposite neighbour neighbours neighbor neighbors adjacent around');

const isIntent = ({ folded }: Word): boolean => FRAMING.has(folded) || CELLS.has(folded) || NEIGHBOURS.has(folded);

/** The words that say what a question is about, beyond what it names and how it asks. */
export const topicOf = (question: Question): Word[] => leftOver(question).filter((word) => !isIntent(word));

/** What a question about a company is after. */
export function focusOf(question: Question): 'history' | 'cells' | 'neighbours' {
  const words = leftOver(question).map(({ folded }) => folded);
  return words.some((word) => NEIGHBOURS.has(word))
    ? 'neighbours'
    : words.some((word) => CELLS.has(word))
      ? 'cells'
      : 'history';
}
