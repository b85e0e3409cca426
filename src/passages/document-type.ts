import { fold } from '../text/fold.ts';
import type { DocumentType } from './types.ts';

/** What each type is called in a file's name or title, folded. Earlier types win: a "sponsorship contract" is a contract. */
const NAMES: [DocumentType, RegExp][] = [
  [
    'post-show report',
    /\bpost ?(?:show|event)\b|\b(?:show|event|final|closing) report\b|\b(?:abschluss|schluss|messe)bericht|\bbilan\b/,
  ],
  [
    'contract',
    /\bcontracts?\b|\bagreements?\b|vertrag\b|\bcontrat[ost]*\b|\b(?:booking|application|order) form\b|\bterms (?:and )?conditions\b|\bindemnity\b/,
  ],
  [
    'manual',
    /\bmanu[ae]le?s?\b|\bhandbook\b|\bhandbuch\b|\bexhibitors? (?:guide|kit)\b|\bguide de l exposant\b|\brules and regulations\b/,
  ],
  [
    'prospectus',
    /\bprospectus|\bprospe[ck]to?\b|\bbrochure\b|\bsponsor(?:ship|ing)\b(?! form)|\bcall for (?:sponsors|exhibitors|participation)\b|\b(?:exhibitor|partnership) opportunities\b|\bpatrocinio\b/,
  ],
  [
    'floor plan',
    /\bfloor ?plans?\b|\bhallenplan|\b(?:hall|exhibit|exhibition|expo) (?:plan|map)\b|\blayout\b|\bplan (?:du salon|des stands)\b|\bplanimetria\b/,
  ],
  [
    'exhibitor list',
    /\b(?:exhibitors?|stands?|booths?|vendors?) (?:lists?|names|index|directory)\b|\blist of exhibitors\b|\baussteller(?:liste|verzeichnis)\b/,
  ],
];

/** Words that are enough in a file's name, though not in its text. */
const SHORT_NAMES: [DocumentType, RegExp][] = [
  ['post-show report', /\breports?\b/],
  ['floor plan', /\bmaps?\b/],
  ['exhibitor list', /\b(?:exhibitors|aussteller|exposants|expositores|espositori)\b/],
];

const wordsOf = (text: string): string => fold(text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')).replace(/\P{L}+/gu, ' ');

const typeBy = (names: [DocumentType, RegExp][], text: string): DocumentType | undefined => {
  const words = wordsOf(text);
  return names.find(([, pattern]) => pattern.test(words))?.[0];
};

/** By the file's name, then its title, then its folder. */
export function guessType(path: string, title: string): DocumentType {
  const [name, folder = ''] = path.split('/').reverse();
  const all = [...NAMES, ...SHORT_NAMES];
  return typeBy(NAMES, name) ?? typeBy(NAMES, title) ?? typeBy(SHORT_NAMES, name) ?? typeBy(all, folder) ?? 'other';
}
