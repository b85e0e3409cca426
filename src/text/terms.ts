/**
 * The index has one dictionary, and a prefix gives each kind of identifier its own field in it.
 * Words and numbers have none; no word can start with one of these.
 */
export const FIELD = {
  code: '#',
  part: '~',
  /** A code in a table's stand column. */
  stand: 'stand:',
  /** The same with its hall, as `17/F60`, or `/F60` when the hall is not known. */
  spot: 'spot:',
  /** A code that prose calls a stand. */
  mention: 'at:',
  hall: 'hall:',
  /** The number that opens a paragraph. */
  clause: 'clause:',
  /** A name in a table's company column. */
  company: 'company:',
  /** A company whose name has a dash just before a word, which in a query would otherwise exclude that word. */
  dashed: 'dashed:',
  /** A name that prose follows with a legal form. */
  named: 'named:',
} as const;

/** Every row of a table that has a stand column holds this term. */
export const ANY_STAND = 'listed:';

const PHRASE_JOINT = '\u0001';

/** One term that stands for these terms in a row. */
export const phraseTerm = (terms: string[]): string => terms.join(PHRASE_JOINT);

export const phraseParts = (term: string): string[] => term.split(PHRASE_JOINT);

/** The term that a canonical code has in running text: `744` is a number there, and `4C12` a code. */
export const codeTerm = (key: string): string => (/^\d+$/.test(key) ? key : FIELD.code + key);

export const spotTerm = (hall: string | undefined, stand: string): string => `${FIELD.spot}${hall ?? ''}/${stand}`;

/** A term as a person can read it. */
export const showTerm = (term: string): string =>
  phraseParts(term)
    .map((part) =>
      part
        .replace(/^#/, '')
        .replace(/^~(.*)/, '$1 (part)')
        .replace(/^(?:at|spot):\/?/, 'stand:')
        .replace(/^(?:named|dashed):/, 'company:')
        .replace(/^(\w+):(.*)/, '$2 (as a $1)'),
    )
    .join(' ');
