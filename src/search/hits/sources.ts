import type { PassageRef } from '../../index/passage-index.ts';
import { members } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import type { Passage } from '../../passages/types.ts';
import { fileName } from '../../text/paths.ts';
import { byEdition, type Scope, scopeAt, scopesOf } from '../scopes.ts';
import type { Corpus, Source } from '../types.ts';

export interface Located {
  ref: PassageRef;
  scope: Scope;
}

export interface Sourced {
  passage: Passage;
  source: Source;
}

export function sourceOf({ ref, scope: { paths, show, year, type } }: Located, { place }: Passage): Source {
  return { ...ref, paths, file: fileName(paths[0]), place, show, year, type };
}

/** A set's passages, newest edition first and then in their files' order. */
export function locateAll(corpus: Corpus, set: PassageSet): Located[] {
  const scopes = scopesOf(corpus);
  const byScope = (a: Scope, b: Scope): number =>
    a === b ? 0 : byEdition(a, b) || a.paths[0].localeCompare(b.paths[0], 'en');
  return members(set)
    .map((passage) => ({ ref: corpus.index.ref(passage), scope: scopeAt(scopes, passage) }))
    .sort((a, b) => byScope(a.scope, b.scope));
}

/** Loads passages with their sources, leaving out any that have just been removed. */
export async function loadAll(corpus: Corpus, located: Located[]): Promise<Sourced[]> {
  const passages = await corpus.loadPassages(located.map(({ ref }) => ref));
  return passages.flatMap((passage, i) => (passage ? [{ passage, source: sourceOf(located[i], passage) }] : []));
}
