import { transfer } from 'comlink';
import type { PageWord } from '../read/types.ts';
import { highlighter } from '../search/hits/highlight.ts';
import { matchesIn } from '../search/hits/matches.ts';
import type { Corpus, Mark, Marked } from '../search/types.ts';
import { loadOriginal } from '../store/originals.ts';
import { KEYS } from '../store/records.ts';
import { unseal } from '../store/seal.ts';
import type { Store } from '../store/store.ts';
import type { DrawnPage, LibraryApi } from './api.ts';
import { LOST } from './background/rebuilder.ts';
import { describeEntry } from './entries.ts';
import type { PageReader } from './reading/page-reader.ts';

type Viewing = Pick<LibraryApi, 'entry' | 'original' | 'drawPage' | 'passages' | 'matchesIn'>;

/** The viewer's calls. */
export function viewing({ holdings, database }: Store, corpus: () => Corpus, drawer: PageReader): Viewing {
  return {
    entry(document) {
      const [leading] = holdings.catalogue.searchable(document);
      return leading && describeEntry(holdings, leading);
    },

    async original(document) {
      const bytes = await loadOriginal(database, document);
      return bytes ? { ok: true, value: new Blob([bytes]) } : { ok: false, ...LOST };
    },

    async drawPage(document, page, pixels, query) {
      const [drawn, scan] = await Promise.all([
        drawer.on(document, (remote) => remote.draw(page, pixels)),
        database.get(KEYS.ocr(document, page)),
      ]);
      if (!drawn.ok) return { ...drawn, message: `This page could not be drawn. ${drawn.message}` };
      const words = markWords([...drawn.value.words, ...(unseal(scan)?.words ?? [])], highlighter(corpus(), query));
      return transfer({ ok: true, value: { ...drawn.value, words } }, [drawn.value.image]);
    },

    async passages(document, from, count, query) {
      const end = Math.min(from + count, holdings.find(document)?.record.passages ?? 0);
      const refs = Array.from({ length: end - from }, (_, offset) => ({ document, ordinal: from + offset }));
      const loaded = await corpus().loadPassages(refs);
      const marksIn = highlighter(corpus(), query);
      const marked = (text: string): Marked => ({ text, marks: marksIn(text) });
      return loaded.flatMap((passage, offset) => {
        if (!passage) return [];
        const { heading, text, row } = passage;
        const parts = {
          heading: heading ? marked(heading) : undefined,
          text: marked(text),
          cells: row?.cells.map(marked),
        };
        return [{ ordinal: from + offset, passage, ...parts }];
      });
    },

    matchesIn: (document, query) => matchesIn(corpus(), document, query),
  };
}

/** The words are marked as one text, since an identifier or a phrase may span several. */
function markWords(words: PageWord[], marksIn: (text: string) => Mark[]): DrawnPage['words'] {
  const marks = marksIn(words.map(({ text }) => text).join(' '));
  let next = 0;
  let start = 0;
  return words.map((word) => {
    const end = start + word.text.length;
    while (marks[next]?.end <= start) next++;
    start = end + 1;
    return marks[next]?.start < end ? { ...word, mark: marks[next].kind } : word;
  });
}
