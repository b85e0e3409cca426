import type { PassageSet } from '../index/shelf.ts';
import { analyse } from '../text/analyse.ts';
import { codeKey } from '../text/code-key.ts';
import { FIELD } from '../text/terms.ts';
import type { Corpus } from './types.ts';

/** Terms that the library holds, as one of its files prints them. */
export async function printedForms(corpus: Corpus, terms: string[], within?: PassageSet): Promise<string[]> {
  const { index } = corpus;
  const passages = await corpus.loadPassages(
    terms.map((term) => index.ref(index.byKeyword({ [term]: 1 }, within)[0][0])),
  );
  return terms.map((term, i) => {
    const key = term.replace(/^#|^\w+:/, '');
    const { row, heading = '', text = '' } = passages[i] ?? {};
    if (term.startsWith(FIELD.company)) return row?.cells[row.table.roles.company ?? -1] ?? key;
    if (term.startsWith(FIELD.stand))
      return row?.stands.find(({ printed }) => codeKey(printed) === key)?.printed ?? key;
    const all = `${heading}\n${text}`;
    const token = analyse(all).find((it) => it.term === term);
    return token ? all.slice(token.start, token.end) : key;
  });
}
