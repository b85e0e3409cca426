import type { ReactElement } from 'react';
import { RANKINGS, type LabelledReport, type Ranking } from '../../evaluate/types.ts';
import type { SearchSettings } from '../../search/types.ts';
import { Callout } from '../parts/Feedback.tsx';
import { Fold } from '../parts/Fold.tsx';
import { count } from '../parts/wording.ts';
import { FusionSweep } from './FusionSweep.tsx';
import { describeGain } from './gain.ts';
import { LongList } from './LongList.tsx';
import { MetricsTable } from './MetricsTable.tsx';
import { Misses } from './Misses.tsx';
import { PlacesChart } from './PlacesChart.tsx';
import { QueryLine } from './QueryList.tsx';
import { outOf } from './words.ts';

export function LabelledResult({
  report,
  settings,
}: {
  report: LabelledReport;
  settings: SearchSettings;
}): ReactElement {
  const { results, unanswerable, metrics, sweep } = report;
  const rankings = RANKINGS.filter((ranking) => metrics[ranking]);
  const inUse: Ranking = settings.rerank && metrics.reranked ? 'reranked' : 'fused';
  const first = results.filter(({ ranks }) => ranks[inUse] === 1).length;

  return (
    <>
      {results.length > 0 && (
        <>
          <div role="status" aria-label="Labelled queries result">
            <Callout tone="accent">
              <strong className="evaluation-verdict">
                The right answer came first for {outOf(first, results.length)}
              </strong>
              {describeGain(report, inUse)}
            </Callout>
          </div>
          <PlacesChart results={results} rankings={rankings} inUse={inUse} />
          <MetricsTable metrics={metrics} rankings={rankings} inUse={inUse} />
          <Misses results={results} rankings={rankings} inUse={inUse} />
          {sweep.length > 0 && <FusionSweep report={report} current={settings.fusionK} />}
        </>
      )}
      {unanswerable.length > 0 && (
        <Fold title="Not scored" count={unanswerable.length} open={results.length === 0}>
          <Callout tone="warn">
            The library holds no right answer for {count(unanswerable.length, 'query', 'queries')}. Add the files that
            they name, or correct the labels.
          </Callout>
          <LongList items={unanswerable} show={(labelled) => <QueryLine labelled={labelled} />} />
        </Fold>
      )}
    </>
  );
}
