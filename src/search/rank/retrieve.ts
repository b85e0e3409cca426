import type { QueryEmbedding } from '../../embed/types.ts';
import type { PassageRef } from '../../index/passage-index.ts';
import { both, either, members, without } from '../../index/sets.ts';
import type { PassageSet } from '../../index/shelf.ts';
import type { Scored } from '../../index/top.ts';
import type { Bounds } from '../bounds.ts';
import type { Tier } from './exact.ts';
import { explain } from './explain.ts';
import { fuse, ranksOf } from './fusion.ts';
import type { Query } from '../query/query.ts';
import { withoutRepeats } from './repeats.ts';
import { byEdition, passagesOf, type Scope, scopeAt, scopesOf } from '../scopes.ts';
import type { Corpus, Explanation, Hit } from '../types.ts';

/** How many fused passages are re-ranked. */
const CANDIDATES = 50;
export const SHOWN = { best: 30, keyword: 20, vector: 20 };
/** What a passage's score is multiplied by when it is not known to fit the question's filters. */
const UNKNOWN_EDITION = 0.75;

/** A passage with all that the index knows of it, so that a later change to the index cannot reach it. */
export interface Candidate {
  ref: PassageRef;
  scope: Scope;
  textKey: number;
  /** Its exact tier, or the number of tiers if it is in none. */
  tier: number;
  exact: boolean;
  listed: boolean;
  certainty: number;
  copies: number;
  /** A word of the question's topic matched. */
  onTopic: boolean;
  ranks: Hit['ranks'];
  why: Explanation;
}

export interface Retrieved {
  fused: Candidate[];
  keyword: Candidate[];
  vector: Candidate[];
}

interface Retrieval {
  query: Query;
  bounds: Bounds;
  tiers: Tier[];
  /** The best matches come from these alone. The other two rankings show the rest. */
  among?: PassageSet;
  embedding?: QueryEmbedding;
  /** Whether the vector ranking counts in the fusion. */
  votes: boolean;
}

const certaintyOf = ({ certain }: Bounds, passage: number): number =>
  !certain || certain[passage] ? 1 : UNKNOWN_EDITION;

/** The first rows of a tier, newest edition first. */
function inListOrder(corpus: Corpus, passages: PassageSet): number[] {
  const scopes = scopesOf(corpus);
  const rows = members(passages).map((passage) => ({ passage, scope: scopeAt(scopes, passage) }));
  rows.sort(
    (a, b) =>
      (a.scope === b.scope ? 0 : byEdition(a.scope, b.scope)) || corpus.index.shelf.compare(a.passage, b.passage),
  );
  return rows.slice(0, CANDIDATES).map(({ passage }) => passage);
}

interface Fused {
  rank: number;
  fusion: Required<Explanation>['fusion'];
}

/** Fuses one tier's two lists, with ranks that go on from `first`. */
function fuseTier(
  corpus: Corpus,
  { bounds, embedding, votes }: Retrieval,
  lists: Scored[][],
  first: number,
  tier?: Tier,
): Map<number, Fused> {
  const { index, settings } = corpus;
  const [keywordRanks, vectorRanks] = lists.map((list) => ranksOf(list));
  const fusionOf = (passage: number): Fused['fusion'] => {
    const [keywordRank, vectorRank] = [keywordRanks.get(passage), vectorRanks.get(passage)];
    // A passage that waits for its vector is not punished for it: its keyword rank stands in.
    const isWaiting = votes && embedding && !vectorRank && index.cosine(embedding.vector, passage) === undefined;
    const sum = fuse([keywordRank, isWaiting ? keywordRank : vectorRank], settings.fusionK);
    return { k: settings.fusionK, keywordRank, vectorRank, sum };
  };
  const scored = tier?.listed
    ? inListOrder(corpus, tier.passages).map((passage, i): Scored => [passage, -i])
    : [...new Set([...keywordRanks.keys(), ...vectorRanks.keys()])].map((passage): Scored => [
        passage,
        fusionOf(passage).sum * certaintyOf(bounds, passage),
      ]);
  const ranks = ranksOf(
    scored.sort((a, b) => b[1] - a[1]),
    first,
  );
  return new Map(
    [...ranks].slice(0, CANDIDATES).map(([passage, rank]) => [passage, { rank, fusion: fusionOf(passage) }]),
  );
}

/** Runs both retrievers in each tier and fuses them. It never waits, so all three rankings come from one state. */
export function retrieve(corpus: Corpus, retrieval: Retrieval): Retrieved {
  const { index } = corpus;
  const { query, bounds, tiers, among, embedding, votes } = retrieval;
  const weights = Object.fromEntries([...query.terms].map(([term, { weight }]) => [term, weight]));
  const byKeyword = (set?: PassageSet): Scored[] => (query.terms.size > 0 ? index.byKeyword(weights, set) : []);
  const byVector = (set?: PassageSet): Scored[] => (embedding ? index.byVector(embedding.vector, set) : []);
  const rank = (set: PassageSet): Scored[][] => [byKeyword(set), votes ? byVector(set) : []];

  const keyword = new Map<number, number>();
  const fused = new Map<number, Fused>();
  const append = (words: Scored[], lists: Scored[][], tier?: Tier): void => {
    for (const [passage, place] of ranksOf(words, keyword.size + 1)) keyword.set(passage, place);
    for (const [passage, place] of fuseTier(corpus, retrieval, lists, fused.size + 1, tier)) fused.set(passage, place);
  };
  const hasRoom = (): boolean => fused.size < CANDIDATES || keyword.size < SHOWN.keyword;
  for (const tier of tiers) {
    const lists = hasRoom() ? rank(tier.passages) : undefined;
    if (lists) append(lists[0], lists, tier);
  }

  // The vector column gets no help from the tiers, so that one sees what it misses.
  const nearest = byVector(bounds.allowed);
  const placed = tiers.length > 0 ? tiers.map(({ passages }) => passages).reduce(either) : undefined;
  const rest = placed ? without(bounds.allowed ?? passagesOf(corpus, () => true), placed) : bounds.allowed;
  const words = hasRoom() ? byKeyword(rest) : [];
  const meanings = hasRoom() && votes ? nearest.filter(([passage]) => !placed?.[passage]) : [];
  const narrowed = among && hasRoom() ? both(among, rest) : undefined;
  const { lists, copies } = withoutRepeats(
    corpus,
    narrowed ? rank(narrowed) : [words, meanings],
    narrowed ?? rest,
    rank,
  );
  append(words, lists);

  const vector = ranksOf(nearest);
  const candidates = new Map<number, Candidate>();
  const describe = (passage: number): Candidate => {
    const tier = tiers.findIndex(({ passages }) => passages[passage]);
    return {
      ref: index.ref(passage),
      scope: scopeAt(scopesOf(corpus), passage),
      textKey: index.textKey(passage),
      tier: tier < 0 ? tiers.length : tier,
      exact: tier >= 0,
      listed: tiers[tier]?.listed ?? false,
      certainty: certaintyOf(bounds, passage),
      copies: copies.get(passage) ?? 0,
      ranks: { keyword: keyword.get(passage), vector: vector.get(passage), fused: fused.get(passage)?.rank },
      ...explain(index, query, passage, embedding, fused.get(passage)?.fusion),
    };
  };
  const first = (list: Map<number, unknown>, count: number): Candidate[] =>
    [...list.keys()].slice(0, count).map((passage) => {
      const candidate = candidates.get(passage) ?? describe(passage);
      candidates.set(passage, candidate);
      return candidate;
    });
  return {
    fused: first(fused, CANDIDATES),
    keyword: first(keyword, SHOWN.keyword),
    vector: first(vector, SHOWN.vector),
  };
}
