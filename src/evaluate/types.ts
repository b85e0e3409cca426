import type { TokenKind } from '../text/types.ts';
import type { Metrics } from './metrics.ts';

export interface Progress {
  step: 'reading' | 'searching';
  done: number;
  total: number;
}

/** A long piece of work. It yields often, so that whoever drives it can show progress, let searches in, or stop it. */
export type Run<Report> = AsyncGenerator<Progress, Report>;

export const QUERY_KINDS = ['identifier', 'acronym', 'code', 'name', 'meaning'] as const;
export type QueryKind = (typeof QUERY_KINDS)[number];

/** Names a passage by its file and its words, so that it outlives a change in how files are cut. One of the two is set. */
export interface RightAnswer {
  /** The end of a path, with or without its extension; empty for any file. */
  file: string;
  /** Words that the passage holds; empty for any passage of the file. */
  text: string;
  /** 1 or more. A higher grade counts for more in nDCG. */
  grade: number;
}

export interface LabelledQuery {
  query: string;
  /** Guessed when it is not given. */
  kind?: QueryKind;
  answers: RightAnswer[];
}

/** What the person typed for evaluation. */
export interface Labels {
  queries: LabelledQuery[];
  /** Their own self-test cases, one a line. */
  ownCases: string;
}

export const RANKINGS = ['keyword', 'vector', 'fused', 'reranked'] as const;
export type Ranking = (typeof RANKINGS)[number];

export interface QueryResult {
  query: string;
  kind: QueryKind;
  answers: RightAnswer[];
  /** Where each list put the first right answer, if within ten places. */
  ranks: Partial<Record<Ranking, number>>;
}

export interface LabelledReport {
  results: QueryResult[];
  /** Queries that were left out, because the library holds none of their answers. */
  unanswerable: LabelledQuery[];
  /** Empty when no query could be scored. It has no `vector` or `reranked` when there is no working model. */
  metrics: Partial<Record<Ranking, Metrics>>;
  /** Plain rank fusion at each constant. */
  sweep: { k: number; ndcg: number }[];
}

/** The three lists of the search screen. */
export const LISTS = ['best', 'keyword', 'vector'] as const;
export type List = (typeof LISTS)[number];

export type CaseKind = 'stand' | 'company' | 'reference' | 'own';

export interface Tally {
  total: number;
  passed: Record<List, number>;
}

/** A text, and the pieces that the analyser took from it. */
export interface Tokenised {
  text: string;
  tokens: { term: string; kind: TokenKind }[];
}

export interface Excerpt extends Tokenised {
  file: string;
}

export interface Failure {
  query: Tokenised;
  /** The lists that put something else first, or `absent` when a code that is in no file was not reported so. */
  failed: List[] | 'absent';
  /** Where the case was drawn from. */
  expected?: Excerpt;
  /** What the first of the failing lists led with. */
  got?: Excerpt;
}

/** A string that looks like a code, and that the analyser did not take as one. */
export interface Stray extends Excerpt {
  count: number;
}

export interface SelfTestScore {
  /** A case passes in a list when every one of its spellings does. */
  cases: Tally;
  absent: { total: number; passed: number };
  /** False when no query had a vector list. */
  meaning: boolean;
}

export interface SelfTestReport extends SelfTestScore {
  /** Queries: each kind of case as printed, and all other spellings together. */
  tallies: Record<CaseKind | 'respelt', Tally>;
  failures: Failure[];
  /** The commonest first. */
  strays: Stray[];
}

/** When a score was taken, and on what. */
export interface Stamp {
  at: number;
  model: string;
  passages: number;
}

export interface ScoreHistory {
  /** Newest first. */
  selfTests: (Stamp & SelfTestScore)[];
  /** Each model's latest scores, newest first. Equal `labels` mean that the same queries and answers were used. */
  models: (Stamp & { queries: number; labels: number; metrics: LabelledReport['metrics'] })[];
}
