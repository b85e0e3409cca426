import { stemmer as stemFrench } from '@orama/stemmers/french';
import { stemmer as stemGerman } from '@orama/stemmers/german';
import { stemmer as stemItalian } from '@orama/stemmers/italian';
import { stemmer as stemSpanish } from '@orama/stemmers/spanish';
import { stopwords as french } from '@orama/stopwords/french';
import { stopwords as german } from '@orama/stopwords/german';
import { stopwords as italian } from '@orama/stopwords/italian';
import { stopwords as spanish } from '@orama/stopwords/spanish';
import type { PassageIndex } from '../../index/passage-index.ts';
import { fold } from '../../text/fold.ts';
import { isStopWord } from '../../text/rules/words.ts';

/**
 * The index stems all text as English, so that it need not know any file's language. A question in another
 * language makes up for that by itself, with that language's stop words and inflections.
 */
export interface Language {
  stopWords: Set<string>;
  stem(word: string): string;
}

const SHORTEST_STEM = 4;
const MOST_INFLECTIONS = 6;

const language = (stopWords: string[], stem: Language['stem']): Language => ({
  stopWords: new Set(stopWords.map(fold)),
  stem,
});

const LANGUAGES = [
  language(german, stemGerman),
  language(french, stemFrench),
  language(spanish, stemSpanish),
  language(italian, stemItalian),
];

/** The language whose stop words a question has at least two of, and more than English ones. */
export function languageOf(folded: string[]): Language | undefined {
  const counts = LANGUAGES.map(({ stopWords }) => folded.filter((word) => stopWords.has(word)).length);
  const most = Math.max(...counts);
  return most >= 2 && most > folded.filter(isStopWord).length ? LANGUAGES[counts.indexOf(most)] : undefined;
}

/** The library's words that share this one's stem in its language: "Ausstellern" for "Aussteller". */
export function inflectionsOf(index: PassageIndex, { stem }: Language, folded: string): string[] {
  const root = stem(folded);
  if (root.length < SHORTEST_STEM) return [];
  const terms = index.terms(root, (term) => term.length <= root.length + 5 && stem(term) === root);
  return [...terms.keys()].sort().slice(0, MOST_INFLECTIONS);
}
