import { squash } from '../text/fold.ts';
import { guessType } from './document-type.ts';
import { editionInName, editionsInText, type NamedEdition } from './editions.ts';
import type { DocumentType, Facts, Passage } from './types.ts';

const TITLE_LENGTH = 160;
const OPENING_LENGTH = 3000;
/** How far into a file its own spelling of the show's name is looked for. */
const SPELLING_PASSAGES = 200;
/** A table of stands this long, and most of its file, makes the file a list of exhibitors. */
const FEWEST_LISTED = 2;

function openingOf(passages: Passage[]): string {
  let opening = '';
  let heading: string | undefined;
  for (const passage of passages) {
    if (passage.row) continue;
    opening += `${passage.heading === heading ? '' : `${passage.heading ?? ''}\n`}${passage.text}\n`;
    heading = passage.heading;
    if (opening.length >= OPENING_LENGTH) break;
  }
  return opening.trim();
}

/** The show and year that a path gives. A contract's own name is its customer's, so only its folders may name a show. */
export function editionInPath(path: string, type: DocumentType): NamedEdition {
  const [file, ...folders] = path
    .replace(/\.\w{1,5}(?=\/|$)/g, '')
    .split('/')
    .reverse()
    .map(editionInName);
  const dated = folders.findIndex(({ year }) => year);
  // "Packtech 2024/…", "Packtech/2024/…" or "2024/Packtech/…"
  const folderShow =
    dated < 0 ? undefined : (folders[dated].show ?? folders[dated - 1]?.show ?? folders[dated + 1]?.show);
  const fileShow = type === 'contract' || type === 'other' ? undefined : file.show;
  const fileYear = file.unsure && dated >= 0 ? undefined : file.year;
  return { show: (fileYear && fileShow) || (folderShow ?? fileShow), year: fileYear ?? folders[dated]?.year };
}

/** The edition that the text is about: one that the path bears out, that it repeats, or that is in its title. */
function editionInText(opening: string, path: string, type: DocumentType, year?: number): NamedEdition | undefined {
  const mentions = editionsInText(opening);
  const weigh = (edition: (typeof mentions)[number]): number => {
    const show = squash(edition.show);
    const repeats =
      mentions.filter((other) => other.year === edition.year && squash(other.show).endsWith(show)).length - 1;
    const inTitle = opening.slice(0, TITLE_LENGTH).includes(`${edition.show} ${edition.year}`);
    const borneOut = squash(path).includes(show);
    if ((year && edition.year !== year) || (type === 'other' && !borneOut && !inTitle)) return 0;
    return (
      Number(borneOut) * 3 +
      Number(inTitle) +
      Math.min(repeats, 2) +
      Number(type !== 'other') +
      Number(edition.year === year)
    );
  };
  const weights = mentions.map(weigh);
  const best = Math.max(...weights);
  return best >= 2 ? mentions[weights.indexOf(best)] : undefined;
}

/** A path's name for a show is the surer, but the text may say more of it, and spells it better. */
function bestName(inPath: string | undefined, inText: string | undefined, passages: Passage[]): string | undefined {
  if (!inPath) return inText;
  if (inText && squash(inText).includes(squash(inPath)) && inText.split(' ').length >= inPath.split(' ').length)
    return inText;
  const text = passages
    .slice(0, SPELLING_PASSAGES)
    .map(({ heading = '', text }) => `${heading} ${text}`)
    .join(' ');
  const respell = (word: string): string => {
    const printed = text.match(new RegExp(String.raw`\b${word.replaceAll('+', '\\+')}\b`, 'gi')) ?? [];
    const spellings = printed.filter((it) => /\p{Lu}/u.test(it));
    return spellings.find((it) => /\p{Ll}/u.test(it)) ?? (word.length <= 5 ? spellings.at(0) : undefined) ?? word;
  };
  return inPath.split(' ').map(respell).join(' ');
}

function onlyValue<T>(values: (T | undefined)[]): { value?: T } | undefined {
  const spellings = [...new Set(values)].filter((value) => value !== undefined);
  const distinct = new Set(spellings.map((value) => squash(String(value))));
  return distinct.size === 0 ? undefined : { value: distinct.size === 1 ? spellings[0] : undefined };
}

/** A document's show, edition and type, from its rows, its path and its opening text. What is not clear is left unknown. */
export function guessFacts(path: string, passages: Passage[]): Facts {
  const opening = openingOf(passages);
  const listed = passages.filter(
    ({ row }) => row?.table.roles.stand !== undefined && row.table.roles.company !== undefined,
  );
  const named = guessType(path, opening.slice(0, TITLE_LENGTH));
  const isList = listed.length >= Math.max(FEWEST_LISTED, passages.length / 2) || listed.length === passages.length;
  const type = isList && named !== 'floor plan' && listed.length > 0 ? 'exhibitor list' : named;

  const inPath = editionInPath(path, type);
  const inText = editionInText(opening, path, type, inPath.year);
  // A name that the text bears out is a show's, whatever the file is.
  const { show: fileName = '' } = editionInPath(path, 'manual');
  if (inText?.show && squash(fileName).includes(squash(inText.show)) && type === 'other') inPath.show ??= fileName;
  const show = (
    onlyValue(listed.map(({ row }) => row?.show)) ?? { value: bestName(inPath.show, inText?.show, passages) }
  ).value;
  const year = (onlyValue(listed.map(({ row }) => row?.year)) ?? { value: inPath.year ?? inText?.year }).value;
  return { type, ...(show && { show }), ...(year && { year }) };
}
