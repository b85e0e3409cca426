import type { SearchRequest, SearchResults } from '../../search/types.ts';

export interface Question extends Required<SearchRequest> {
  /** Stands for the state of the library: results are final only for the state that they were asked of. */
  stamp: string;
}

export type Reply = { question: Question } & ({ results: SearchResults } | { error: string });

export interface Searcher {
  /** Undefined withdraws the question. */
  ask(question: Question | undefined): void;
}

/**
 * Keeps one search in flight, and skips the questions that were overtaken while it ran.
 * A reply is shown only if its query and view are still the ones wanted.
 */
export function createSearcher(
  search: (request: SearchRequest) => Promise<SearchResults>,
  show: (reply: Reply) => void,
): Searcher {
  let wanted: Question | undefined;
  let running = false;

  async function run(question: Question): Promise<void> {
    const { query, customerView, keywordOnly } = question;
    running = true;
    const outcome = await search({ query, customerView, keywordOnly }).then(
      (results) => ({ results }),
      (error: Error) => ({ error: error.message }),
    );
    running = false;
    if (wanted && wanted !== question) void run(wanted);
    if (wanted?.query === query && wanted.customerView === customerView) show({ question, ...outcome });
  }

  return {
    ask(question) {
      wanted = question;
      if (question && !running) void run(question);
    },
  };
}
