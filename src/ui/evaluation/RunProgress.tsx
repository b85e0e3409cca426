import type { ReactElement } from 'react';
import { library } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { Progress } from '../parts/Feedback.tsx';
import { useStore } from '../store.ts';
import { runningStore, type RunName } from './runs.ts';
import { outOf } from './words.ts';

/** Shown while the named run is going. */
export function RunProgress({ name }: { name: RunName }): ReactElement | null {
  const running = useStore(runningStore);
  if (running?.name !== name) return null;
  const { step = 'reading', done = 0, total = 0 } = running.progress ?? {};
  return (
    <div className="evaluation-progress">
      <span className="faint">
        {step === 'reading' ? 'Looking through the files' : `Searching: ${outOf(done, total)}`}
      </span>
      <Progress label="Test progress" done={done} total={total} />
      <Button size="small" onClick={() => void library.stopEvaluation()}>
        Stop
      </Button>
    </div>
  );
}
