import { describe, expect, it } from 'vitest';
import { queriesAsRows } from '../evaluate/query-table.ts';
import type { LabelledReport } from '../evaluate/types.ts';
import { toCsv } from '../ui/parts/csv.ts';
import { builtFresh } from './testing/comparisons.ts';
import { LIST, REPORT, sections, TERMS } from './testing/documents.ts';
import { never, Profile, type Tab } from './testing/profile.ts';

const FILES = { 'report.md': REPORT, 'terms.md': TERMS, 'list.csv': LIST };
const SELF_TEST = { everyCase: false, ownCases: '' };
const ignore = () => undefined;

async function score({ api }: Tab, csv: string): Promise<LabelledReport> {
  await api.importQueries([new File([csv], 'queries.csv')]);
  const outcome = await api.scoreQueries(ignore);
  if (!outcome.ok) throw new Error(outcome.message);
  return outcome.value;
}

describe('labelled queries', () => {
  it('scores every ranking, guesses kinds, and leaves out what the library cannot answer', async () => {
    const tab = await builtFresh(FILES);
    const report = await score(
      tab,
      'query,file,text\n4C13,list.csv,Tansy\nhalf the price,terms,\nharbottle,report.md,61%\ngone,old.pdf,\ntypo,,no such words\n',
    );

    expect(report.results.map(({ query, kind, ranks }) => [query, kind, ranks.keyword])).toEqual([
      ['4C13', 'identifier', 1],
      ['half the price', 'meaning', 1],
      ['harbottle', 'meaning', undefined],
    ]);
    expect(report.unanswerable.map(({ query }) => query)).toEqual(['gone', 'typo']);
    expect(Object.keys(report.metrics)).toEqual(['keyword', 'vector', 'fused', 'reranked']);
    expect(report.metrics.keyword?.mrr).toBeCloseTo(2 / 3);
    expect(report.sweep.find(({ k }) => k === 60)?.ndcg).toBe(report.metrics.fused?.ndcg);
    expect(tab.api.scores().models).toMatchObject([{ queries: 3, metrics: report.metrics }]);
  });

  it('ranks files, not passages, when every answer is a whole file', async () => {
    const tab = await builtFresh({ 'rules.md': sections('rules', 12), 'report.md': REPORT });
    const { results } = await score(tab, 'query,file,text\nrebooking rule,report,\nrule on rebooking,report,Quillon\n');
    expect(results.map(({ ranks }) => ranks.keyword)).toEqual([2, undefined]);
  });

  it('keeps a marked answer through a restart, and through an export and import', async () => {
    const tab = await builtFresh(FILES);
    const query = '-tansy 4C12, "lamps"';
    const [{ source }] = (await tab.api.search({ query: 'Orrery' })).best;
    await tab.api.markAnswer(query, source, true);
    tab.kill();

    const { api } = await tab.profile.settled();
    expect(await api.isAnswer(query, source)).toBe(true);
    const { queries } = api.labels();
    const exported = toCsv(queriesAsRows(queries));
    expect(await exported.text()).toContain(`"'-tansy`);
    await api.markAnswer(query, source, false);
    expect(api.labels().queries).toEqual([]);
    await api.importQueries([new File([exported], 'queries.csv')]);
    expect(api.labels().queries).toEqual(queries);
  });

  it('imports nothing from a file with one bad row', async () => {
    const { api } = await builtFresh(FILES);
    const outcome = await api.importQueries([new File(['query,file\n4C12,list.csv\n4C13,\n'], 'queries.csv')]);
    expect(outcome).toMatchObject({ ok: false, message: expect.stringContaining('Row 3') });
    expect(api.labels().queries).toEqual([]);
  });
});

describe('a run', () => {
  it('lets a search in before it ends, and adds to the history', async () => {
    const { api } = await builtFresh(FILES);
    const ended: string[] = [];
    let searched: Promise<unknown> | undefined;
    await api.selfTest(
      SELF_TEST,
      () => void (searched ??= api.search({ query: '4C12' }).then(() => ended.push('search'))),
    );
    ended.push('test');
    await api.selfTest(SELF_TEST, ignore);
    expect(ended).toEqual(['search', 'test']);
    expect(api.scores().selfTests).toHaveLength(2);
  });

  it('keeps no score when it is stopped, or when the library changes under it', async () => {
    const tab = await builtFresh(FILES);
    const { api } = tab;
    expect(await api.selfTest(SELF_TEST, () => api.stopEvaluation())).toMatchObject({ cause: 'stopped' });

    const { index } = tab.workings.corpus();
    expect(await api.selfTest(SELF_TEST, () => index.replace(index.parts, []))).toMatchObject({ cause: 'changed' });
    expect(api.scores().selfTests).toEqual([]);
  });

  it('shows a score taken before embedding has finished, and does not keep it', async () => {
    const tab = await new Profile().open({ beforeEmbed: never });
    await tab.drop(FILES);
    expect(await tab.api.selfTest(SELF_TEST, ignore)).toMatchObject({
      ok: true,
      value: { cases: { passed: { vector: 0 } } },
    });
    expect(tab.api.scores().selfTests).toEqual([]);
    tab.kill();
  });
});
