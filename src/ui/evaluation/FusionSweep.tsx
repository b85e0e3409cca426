import type { ReactElement } from 'react';
import type { LabelledReport } from '../../evaluate/types.ts';
import { library } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { Fold } from '../parts/Fold.tsx';
import { reported } from '../toasts.ts';
import { formatScore } from './words.ts';

/** A gain of less than this many queries' whole scores says nothing about the next query. */
const CLEAR_GAIN = 2;

export function FusionSweep({
  report: { sweep, results },
  current,
}: {
  report: LabelledReport;
  current: number;
}): ReactElement {
  // Undefined when k was changed in Settings after the run.
  const now = sweep.find(({ k }) => k === current);
  // Of constants that score alike, the smallest change.
  const [best] = sweep.toSorted((a, b) => b.ndcg - a.ndcg || Math.abs(a.k - current) - Math.abs(b.k - current));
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
              {now &&
                (gain * results.length < CLEAR_GAIN ? ', by too little to matter' : `, higher by ${formatScore(gain)}`)}
              .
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
