import type { Corpus } from '../../search/types.ts';
import { analyse } from '../../text/analyse.ts';
import { scanPassages, wordsOf } from '../scan.ts';
import { LISTS, type CaseKind, type List, type Run, type SelfTestReport, type Tally } from '../types.ts';
import { AbsentCodes } from './absent-codes.ts';
import { CasePool, type Case, type Quota } from './cases.ts';
import { checkAbsent, checkFirst, type IsRight } from './checks.ts';
import { holds, prints } from './holds.ts';
import { readOwnCases } from './own-cases.ts';
import { queriesFor } from './spellings.ts';
import { Strays } from './strays.ts';

/** One case: the queries that must find it, as printed first. */
interface Trial {
  kind: CaseKind;
  queries: string[];
  isRight: IsRight;
  drawn?: Case;
}

/** Draws stands, companies and references from the library's own text, and checks that a search for each leads with it. */
export async function* selfTest(corpus: Corpus, quota: Quota, ownCases: string): Run<SelfTestReport> {
  const [pool, unprinted, strays] = [new CasePool(), new AbsentCodes(), new Strays()];
  for (const { paths } of corpus.documents.values()) unprinted.add(paths.join('\n'));
  yield* scanPassages(corpus, (passage, info) => {
    const tokens = analyse(wordsOf(passage));
    pool.add(passage, tokens, info);
    strays.add(passage, tokens, info.paths[0]);
    unprinted.add([wordsOf(passage), ...(passage.row?.stands.map(({ key }) => key) ?? [])].join('\n'));
  });

  const trials: Trial[] = [];
  const absent = new Set<string>();
  for (const drawn of pool.draw(quota)) {
    const { kind, printed } = drawn;
    trials.push({
      kind,
      drawn,
      queries: queriesFor(drawn),
      isRight: (passage, paths) => holds(drawn, passage, paths, pool),
    });
    const code = kind !== 'company' && unprinted.after(printed);
    if (code) absent.add(kind === 'stand' ? `stand ${code}` : code);
  }
  for (const { query, expected } of readOwnCases(ownCases)) {
    if (expected === undefined) absent.add(query);
    else
      trials.push({
        kind: 'own',
        queries: [query],
        isRight: (passage, paths) => prints([...paths, wordsOf(passage)].join('\n'), expected),
      });
  }
  return { ...(yield* runTrials(corpus, trials, [...absent])), strays: strays.list(corpus.settings.formats) };
}

async function* runTrials(corpus: Corpus, trials: Trial[], absent: string[]): Run<Omit<SelfTestReport, 'strays'>> {
  const report: Omit<SelfTestReport, 'strays'> = {
    cases: emptyTally(),
    tallies: {
      stand: emptyTally(),
      company: emptyTally(),
      reference: emptyTally(),
      own: emptyTally(),
      respelt: emptyTally(),
    },
    absent: { total: absent.length, passed: 0 },
    meaning: false,
    failures: [],
  };
  const total = trials.length + absent.length;

  for (const [done, { kind, queries, isRight, drawn }] of trials.entries()) {
    let unbeaten: readonly List[] = LISTS;
    for (const [position, query] of queries.entries()) {
      yield { step: 'searching', done, total };
      const { passed, meaning, failure } = await checkFirst(corpus, query, isRight, drawn);
      count(report.tallies[position === 0 ? kind : 'respelt'], passed);
      unbeaten = unbeaten.filter((list) => passed.includes(list));
      report.meaning ||= meaning;
      if (failure) report.failures.push(failure);
    }
    count(report.cases, unbeaten);
  }

  for (const [position, query] of absent.entries()) {
    yield { step: 'searching', done: trials.length + position, total };
    const failure = await checkAbsent(corpus, query);
    if (failure) report.failures.push(failure);
    else report.absent.passed++;
  }
  return report;
}

const emptyTally = (): Tally => ({ total: 0, passed: { best: 0, keyword: 0, vector: 0 } });

function count(tally: Tally, passed: readonly List[]): void {
  tally.total++;
  for (const list of passed) tally.passed[list]++;
}
