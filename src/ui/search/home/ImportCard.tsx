import type { ReactNode } from 'react';
import { useStatus } from '../../library-context.ts';
import { Progress } from '../../parts/Feedback.tsx';
import { describeWork } from '../../parts/status-words.ts';

/** Says what can be done meanwhile, which the status bar has no room for. */
export function ImportCard(): ReactNode {
  const { phase, work, paused } = useStatus();
  if (!work || work.step === 'pack') return undefined;
  return (
    <section className="card import-card" aria-label="Import">
      <div className="home-card-head">
        <h2>{phase === 'reading' ? 'Each file can be searched as soon as it is read' : 'You can search already'}</h2>
        <span className="faint">{describeWork(work, paused)}</span>
      </div>
      <Progress label="Import" done={work.done} total={work.total} />
      <p className="faint">
        Stands, companies and keywords come first. Search by meaning and scanned pages follow, and carry on where they
        stopped if you close this window.
      </p>
    </section>
  );
}
