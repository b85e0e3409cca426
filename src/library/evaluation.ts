import { MODEL } from '../embed/model.ts';
import { NO_SCORES, withModelScores, withSelfTest } from '../evaluate/history.ts';
import { isMarked, mark, mergeQueries, unmark } from '../evaluate/labels.ts';
import { scoreQueries } from '../evaluate/score-queries.ts';
import { EVERY_CASE, SAMPLED } from '../evaluate/self-test/cases.ts';
import { selfTest } from '../evaluate/self-test/self-test.ts';
import type { LabelledQuery, Labels, Progress, Run, ScoreHistory, Stamp } from '../evaluate/types.ts';
import type { PassageRef } from '../index/passage-index.ts';
import type { Passage } from '../passages/types.ts';
import { failureOf } from '../read/failure.ts';
import type { Corpus } from '../search/types.ts';
import type { Store } from '../store/store.ts';
import type { Outcome } from './api.ts';
import type { EvaluationApi } from './evaluation-api.ts';
import { labelsOf } from './labels.ts';

/** A run hands the thread back this often, which is the longest that it keeps a search waiting beyond one of its own. */
const TURN_MS = 30;

const STOPPED = { ok: false, cause: 'stopped', message: 'The test was stopped.' } as const;
const CHANGED = {
  ok: false,
  cause: 'changed',
  message: 'The library changed during the test. Run it again once every file is read.',
} as const;
const GONE = { ok: false, cause: 'gone', message: 'That passage is no longer in the library.' } as const;

export function createEvaluation(store: Store, corpus: () => Corpus): EvaluationApi {
  const labels = (): Labels => labelsOf(store.holdings);
  const scores = (): ScoreHistory => (store.holdings.user.get('scores') as ScoreHistory | undefined) ?? NO_SCORES;
  const changeQueries = (change: (queries: LabelledQuery[]) => LabelledQuery[]): Promise<Outcome> =>
    store.commit(() => ({ user: { labels: { ...labels(), queries: change(labels().queries) } } }));
  let latestRun = 0;

  /**
   * Drives a run to its end and keeps its score. A score taken while some vectors are missing is shown but not kept,
   * since it could not be compared with any other.
   */
  async function drive<Report>(
    start: (corpus: Corpus) => Run<Report>,
    onProgress: (progress: Progress) => void,
    record: (stamp: Stamp, report: Report) => ScoreHistory | undefined,
  ): Promise<Outcome<Report>> {
    const mine = ++latestRun;
    const tested = corpus();
    const { shelf, size } = tested.index;
    const embedded = store.holdings.embedded === size;
    const run = start(tested);
    let turnEnds = 0;
    for (;;) {
      const step = await run.next();
      if (!step.done && performance.now() >= turnEnds) {
        onProgress(step.value);
        await new Promise((resolve) => setTimeout(resolve));
        turnEnds = performance.now() + TURN_MS;
      }
      if (mine !== latestRun) return STOPPED;
      if (corpus().index.shelf !== shelf) return CHANGED;
      if (!step.done) continue;

      const saved = await store.commit(() => {
        const next = embedded ? record({ at: Date.now(), model: MODEL.name, passages: size }, step.value) : undefined;
        return next && { user: { scores: next } };
      });
      return saved.ok ? { ok: true, value: step.value } : saved;
    }
  }

  async function find(ref: PassageRef): Promise<{ passage: Passage; paths: string[] } | undefined> {
    const [passage] = await corpus().loadPassages([ref]);
    const paths = corpus().documents.get(ref.document)?.paths;
    return passage && paths && { passage, paths };
  }

  return {
    labels,
    scores,

    async selfTest({ everyCase, ownCases }, onProgress) {
      const saved = await store.commit(() =>
        labels().ownCases === ownCases ? undefined : { user: { labels: { ...labels(), ownCases } } },
      );
      if (!saved.ok) return saved;
      return drive(
        (tested) => selfTest(tested, everyCase ? EVERY_CASE : SAMPLED, ownCases),
        onProgress,
        (stamp, report) => (report.cases.total > 0 ? withSelfTest(scores(), stamp, report) : undefined),
      );
    },

    scoreQueries: (onProgress) =>
      drive(
        (tested) => scoreQueries(tested, labels().queries),
        onProgress,
        (stamp, report) => report.metrics.vector && withModelScores(scores(), stamp, report),
      ),

    stopEvaluation() {
      latestRun++;
    },

    async importQueries(files) {
      // Its character-set tables are a megabyte, which opening the library should not wait for.
      const { importQueries } = await import('../evaluate/import-queries.ts');
      let imported: LabelledQuery[];
      try {
        imported = await importQueries(files);
      } catch (error) {
        return { ok: false, ...failureOf(error) };
      }
      const saved = await changeQueries((queries) => mergeQueries(queries, imported));
      return saved.ok ? { ok: true, value: imported.length } : saved;
    },

    removeQueries: (gone) => changeQueries((queries) => queries.filter(({ query }) => !gone.includes(query))),

    async isAnswer(query, ref) {
      const found = await find(ref);
      return found !== undefined && isMarked(labels().queries, query, found.passage, found.paths);
    },

    async markAnswer(query, ref, right) {
      const found = await find(ref);
      return found
        ? changeQueries((queries) => (right ? mark : unmark)(queries, query, found.passage, found.paths))
        : GONE;
    },
  };
}
