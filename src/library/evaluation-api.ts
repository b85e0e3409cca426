import type { LabelledReport, Labels, Progress, ScoreHistory, SelfTestReport } from '../evaluate/types.ts';
import type { PassageRef } from '../index/passage-index.ts';
import type { Outcome } from './api.ts';

/** One run goes at a time: starting another ends it, with the cause `stopped`. Searches are answered throughout. */
export interface EvaluationApi {
  labels(): Labels;
  scores(): ScoreHistory;
  /** Saves the person's own cases, and tests them with those drawn from the library. */
  selfTest(
    options: { everyCase: boolean; ownCases: string },
    onProgress: (progress: Progress) => void,
  ): Promise<Outcome<SelfTestReport>>;
  scoreQueries(onProgress: (progress: Progress) => void): Promise<Outcome<LabelledReport>>;
  stopEvaluation(): void;

  /** Adds to the labelled queries, and gives how many the files held. */
  importQueries(files: File[]): Promise<Outcome<number>>;
  removeQueries(queries: string[]): Promise<Outcome>;
  isAnswer(query: string, passage: PassageRef): Promise<boolean>;
  markAnswer(query: string, passage: PassageRef, right: boolean): Promise<Outcome>;
}
