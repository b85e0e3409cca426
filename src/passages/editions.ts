import { PRINTED_LEGAL_FORM } from '../text/company.ts';
import { squash } from '../text/fold.ts';
import { isStopWord } from '../text/rules/words.ts';

export const YEAR = /(?<!\d)(?:199|20[0-4])\d(?!\d)/;

export const isYear = (text: string): boolean => text.length === 4 && YEAR.test(text);

/** The year in a cell of a year column, where "23" is one too. */
export const yearOfCell = (cell: string): number | undefined =>
  /^[0-3]\d$/.test(cell) ? 2000 + Number(cell) : Number(/(?<!\d)(?:19|20)\d\d(?!\d)/.exec(cell)?.[0]) || undefined;

/** "SC23" and "FY24" carry their year. */
export const SHORT_EDITION = /^\p{L}{2,5}[12]\d$/u;

export interface NamedEdition {
  /** The year came with a month or as two digits, so it may be when the file was made. */
  unsure?: boolean;
  show?: string;
  year?: number;
}

/** Words that say what a file is, or when it was made, and so are no part of a show's name. */
const PAPERWORK = new Set(
  `agreement agreements annual application apr archive archives aug aussteller ausstellerliste badge booth booths
  brochure budget catalog catalogue clean companies company complete contract contracts copy copyright csv
  dashboard dated dec deelnemers deelnemerslijst desktop directory docs document documents dossier downloads draft edition example exhibit
  exhibitor exhibitors export exported exposanten exposants expositor expositores espositori faq feb file files final floor floorplan
  floorplans folder form forms full fy guide hall handbook index invoice jan jul jun katilimci layout list liste listesi listing
  lists manual manuals map maps mar names notes nov oct old opportunities output page participants plan plans pnl
  postshow prospectus prospectuses q1 q2 q3 q4 report reports results rev sample scan scanned scraped sep sept
  sheet since slides sponsor sponsoring sponsors sponsorship stall stand stands summary survey template terms
  update updated utstallare vendor vendors version welcome wystawcy year`.split(/\s+/),
);
/** These stand in many a show's name, but make none alone. */
export const COMMON =
  /^(?:shows?|fair|expo|messe|salone?|foire|feria|fiera|exhibition|conference|trade|tradeshow|events?)$/i;
/** These end a show's name only where a year follows, as in "Big Data 2024". */
const VAGUE = /^(?:app|data|demo|en|new|price|sales|test)$/i;
/** "World of Concrete", but not "Report of the". */
const isJoint = (word: string): boolean => isStopWord(word) && word !== word.toUpperCase();

/** As in "ISE2025"; after one letter, as in "d2025", it is more likely a serial number. */
const GLUED_YEAR = new RegExp(String.raw`(?<=\p{L}{2})${YEAR.source}`, 'gu');

const MONTHS = new Set(
  ['en', 'de', 'fr', 'es', 'it', 'pt'].flatMap((language) =>
    Array.from({ length: 12 }, (_, month) => squash(new Date(2000, month).toLocaleString(language, { month: 'long' }))),
  ),
);

const isPaperwork = (word: string): boolean =>
  PAPERWORK.has(squash(word)) || MONTHS.has(squash(word)) || /^v?\d+$/i.test(word);

/** The runs of words between paperwork and numbers, each with the position of its first word. */
function namesIn(words: string[]): { name: string[]; at: number }[] {
  const runs: { name: string[]; at: number }[] = [];
  for (const [at, word] of words.entries()) {
    // "Big 5" keeps its number.
    const last = runs.at(-1);
    const follows = last && last.at + last.name.length === at;
    if (isPaperwork(word) && !(follows && /^\d$/.test(word) && isYear(words[at + 1] ?? ''))) continue;
    if (follows) last.name.push(word);
    else runs.push({ name: [word], at });
  }
  return runs.flatMap(({ name, at }) => {
    const isDated = isYear(words[at + name.length] ?? '');
    const first = name.findIndex((word) => !isJoint(word));
    const last = name.findLastIndex((word) => !isJoint(word) && (isDated || !VAGUE.test(word)));
    const kept = name.slice(first, last + 1);
    const isName =
      kept.some((word) => !COMMON.test(word) && !VAGUE.test(word) && !isJoint(word)) &&
      (kept.join('').length > 1 || isDated);
    return first >= 0 && isName ? [{ name: kept, at: at + first }] : [];
  });
}

/** Names in paths are often all in lower case, where a short word is most likely an acronym. */
function capitalise(name: string[]): string {
  if (/\p{Lu}/u.test(name.join(''))) return name.join(' ');
  const isAcronym = (word: string): boolean =>
    /\d/.test(word) || word.length <= 2 || /^(?:[^aeiouy]+|[aeiou]+)$/.test(word) || name.join('').length <= 3;
  return name
    .map((word) =>
      isJoint(word) ? word : isAcronym(word) ? word.toUpperCase() : word[0].toUpperCase() + word.slice(1),
    )
    .join(' ');
}

/** Parts of a file's name that say nothing of its edition: dates, references, revisions, and "post-show". */
const NOISE = new RegExp(
  [
    String.raw`\d{4}[-_.]?[01]\d[-_.]?[0-3]\d`,
    String.raw`[0-3]?\d[-_.][0-3]?\d[-_.](?:20)?\d\d`,
    String.raw`\p{L}{2,4}-(?!19|20)\d{4,}`,
    String.raw`(?:rev|ver|v|wk|week|cw|kw|no|hall|halle|page|part)[\s_-]?\d{1,2}(?:\.\d)?`,
    String.raw`post[\s_-]*(?:show|event)`,
  ]
    .map((source) => String.raw`(?<![\p{L}\d])${source}(?!\d)`)
    .join('|'),
  'giu',
);

/** The show and year that one file or folder name gives: the name beside the year, or else the first name. */
export function editionInName(name: string): NamedEdition {
  const words = name
    .replace(NOISE, ' report ')
    .replace(GLUED_YEAR, ' $& ')
    .split(/[^\p{L}\p{N}&+']+/u)
    .filter(Boolean);
  const years = words.filter(isYear);
  const yearAt = words.indexOf(years[0]);
  const names = namesIn(words);
  const beside = names.find(({ name: run, at }) => at + run.length === yearAt) ?? names.at(0);
  const show = beside && capitalise(beside.name);
  if (new Set(years).size > 1) return { show };
  if (years.length > 0)
    return {
      show,
      year: Number(years[0]),
      unsure: [...MONTHS].some(
        (month) => words[yearAt - 1]?.length >= 3 && month.startsWith(squash(words[yearAt - 1])),
      ),
    };
  const short = words.find((word) => SHORT_EDITION.test(word));
  if (!short) return { show };
  const bare = beside?.name.map((word) => (word === short ? word.slice(0, -2) : word));
  return { show: bare && capitalise(bare), year: 2000 + Number(short.slice(-2)), unsure: true };
}

const NAME_THEN_YEAR = new RegExp(
  String.raw`((?:\p{Lu}[\p{L}\d&'’+-]{0,24} (?:& )?){1,5})(${YEAR.source})(?![-/.]\d)`,
  'gu',
);

/** "Acme Ltd 2024" is a company, and "DE OUTUBRO DE 2025" a date. */
const ENDS_NO_NAME = new RegExp(String.raw`(?:^| )(?:${PRINTED_LEGAL_FORM}|De|DE|Del|DEL|Im|IM|OF|IN|FOR)$`, 'u');

/** Every "Packtech Europe 2024" in a text, in order. */
export function editionsInText(text: string): { show: string; year: number }[] {
  return [...text.matchAll(NAME_THEN_YEAR)].flatMap(([, name, year]) => {
    const words = name.trim().split(' ');
    const last = namesIn(words).at(-1);
    return last && last.at + last.name.length === words.length && !ENDS_NO_NAME.test(name.trim())
      ? [{ show: last.name.join(' '), year: Number(year) }]
      : [];
  });
}
