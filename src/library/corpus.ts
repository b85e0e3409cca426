import type { Corpus, DocumentInfo, SearchSettings } from '../search/types.ts';
import { loadEmbeddings } from '../store/embeddings.ts';
import type { Holdings } from '../store/holdings.ts';
import type { Store } from '../store/store.ts';

/** Gives the library as a search sees it now. */
export function currentCorpus(
  store: Store,
  settings: () => SearchSettings,
  sources: Pick<Corpus, 'loadPassages' | 'embedQuery'>,
): () => Corpus {
  const documents = store.cached(describeDocuments);
  const loadTokens: Corpus['loadTokens'] = async (textKeys) =>
    (await loadEmbeddings(store.database, textKeys)).map((embedding) => embedding?.tokens);
  return () => ({
    ...sources,
    loadTokens,
    // Getters, so that they still agree with each other after a search has waited for the model.
    get index() {
      return store.holdings.index;
    },
    get documents() {
      return documents();
    },
    get settings() {
      return settings();
    },
  });
}

function describeDocuments(holdings: Holdings): Map<string, DocumentInfo> {
  return new Map(
    holdings.documents().map((record) => {
      const paths = holdings.catalogue.searchable(record.id).map(({ path }) => path);
      return [record.id, { paths, facts: holdings.facts(record) }];
    }),
  );
}
