import type { ReactElement } from 'react';
import type { LabelledReport } from '../../evaluate/types.ts';
import { library } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { reported } from '../toasts.ts';
import { Fold } from './Fold.tsx';
import { formatScore } from './words.ts';

/** Less than this is a query or two changing places, which says nothing about the next query. */
const CLEAR_GAIN = 0.01;

export function FusionSweep({ sweep, current }: Pick<LabelledReport, 'sweep'> & { current: number }): ReactElement {
  // Undefined when k was changed in Settings after the run.
  const now = sweep.find(({ k }) => k === current);
  const best = sweep.reduce((leader, each) => (each.ndcg > leader.ndcg ? each : leader), now ?? sweep[0]);
  const gain = best.ndcg - (now?.ndcg ?? 0);

  return (
    <Fold title="Tune the fusion constant (k)">
      <p className="faint">
        A small k favours whatever keyword or meaning puts first; a large one favours what both agree on. Each bar is
        nDCG@10 for plain rank fusion, without re-ranking.
      </p>
      <ol className="evaluation-sweep">
        {sweep.map(({ k, ndcg }) => (
          <li key={k} data-leading={k === current}>
            {formatScore(ndcg)}
            <i data-band={k === current ? 'first' : 'near'} style={{ height: `${ndcg * 96}px` }} />k = {k}
          </li>
        ))}
      </ol>
      <div className="evaluation-note">
        {best.k === current ? (
          <p>You use k = {current}, and no other value scores higher.</p>
        ) : (
          <>
            <p>
              You use k = {current}. The best here is k = {best.k}
              {now && (gain < CLEAR_GAIN ? ', by too little to matter' : `, higher by ${formatScore(gain)}`)}.
            </p>
            <Button size="small" onClick={() => void reported(library.changeSettings({ fusionK: best.k }))}>
              Use k = {best.k}
            </Button>
          </>
        )}
      </div>
    </Fold>
  );
}
