import type { Status } from '../../library/api.ts';
import { library, statusStore } from '../library-context.ts';
import { customerViewStore } from '../preferences.ts';
import { routeStore } from '../route.ts';
import { createStore } from '../store.ts';
import { createSearcher, type Question, type Reply } from './searcher.ts';

/** How often results catch up with a running import. More often would unsettle the reader and slow the import. */
const CATCH_UP_MS = 1000;

/** `busy` holds until `reply` is the final one for what is in the search box. */
export const shownStore = createStore<{ reply?: Reply; busy: boolean }>({ busy: false });

let asked: Question | undefined;
let askedRevision = 0;
let catchUp: number | undefined;

/** Blind to the steady changes of an import, or no results would ever be final during one. */
function stampOf({ phase, revision, files, passages }: Status): string {
  if (phase === 'ready') return String(revision);
  return phase === 'finishing' ? `${files} ${passages}` : phase;
}

function currentQuestion(): Question | undefined {
  const { screen, query } = routeStore.get();
  const status = statusStore.get();
  if (screen !== 'search' || !query.trim()) return undefined;
  const keywordOnly = status.model.backend === 'loading';
  return { query, customerView: customerViewStore.get(), keywordOnly, stamp: stampOf(status) };
}

const same = (a?: Question, b?: Question): boolean => JSON.stringify(a) === JSON.stringify(b);

function show(reply: Reply | undefined): void {
  shownStore.set({ reply, busy: asked !== undefined && (asked.keywordOnly || !same(asked, reply?.question)) });
}

const searcher = createSearcher((request) => library.search(request), show);

function ask(): void {
  const status = statusStore.get();
  clearTimeout(catchUp);
  catchUp = undefined;
  asked = currentQuestion();
  askedRevision = status.revision;
  if (status.phase !== 'opening') searcher.ask(asked);
  // The last results stay until the next arrive, unless a customer must not see them.
  const { reply } = shownStore.get();
  show(asked && (reply?.question.customerView || !asked.customerView) ? reply : undefined);
}

function follow(): void {
  if (!same(asked, currentQuestion())) ask();
  else if (asked && statusStore.get().revision !== askedRevision) catchUp ??= window.setTimeout(ask, CATCH_UP_MS);
}

// Outside React, so that a keystroke reaches the worker before anything renders.
for (const store of [routeStore, customerViewStore, statusStore]) store.subscribe(follow);
follow();
