import { Pause, Play, RefreshCw } from 'lucide-react';
import type { ReactElement } from 'react';
import { library, useStatus } from '../library-context.ts';
import { useOffline, type Offline } from '../offline/index.ts';
import { Button } from '../parts/Button.tsx';
import { Progress, Spinner, ToneIcon } from '../parts/Feedback.tsx';
import { BACKENDS, describeLibrary, describeWork } from '../parts/status-words.ts';
import { count } from '../parts/wording.ts';
import './status-bar.css';

const OFFLINE: Record<Offline['state'], string> = {
  caching: 'Saving the app for offline use',
  ready: 'Works offline',
  unsupported: 'Needs a network here',
  failed: 'Not saved for offline use',
};

export function StatusBar(): ReactElement {
  const status = useStatus();
  const offline = useOffline();
  const { phase, work, paused, unreadable } = status;
  return (
    <footer className="status-bar">
      <div
        role="status"
        aria-label="Library"
        data-phase={phase}
        data-drops={status.drops}
        data-files={status.files}
        data-passages={status.passages}
        data-offline={offline.state}
      >
        {describeLibrary(status)}
      </div>
      {unreadable > 0 && (
        <a href="#ready">
          <ToneIcon tone="warn" />
          {count(unreadable, 'file')} not fully read
        </a>
      )}
      <div className="status-work">
        {work && (
          <>
            <Progress label="Progress" done={work.done} total={work.total} />
            <span className="truncate">{describeWork(work, paused)}</span>
          </>
        )}
        {(paused || (work && work.step !== 'pack')) && (
          <Button size="small" variant="quiet" icon={paused ? Play : Pause} onClick={() => library.setPaused(!paused)}>
            {paused ? 'Resume' : 'Pause'}
          </Button>
        )}
        {work?.step === 'reading' && (
          <Button size="small" variant="quiet" onClick={() => library.cancel()}>
            Cancel
          </Button>
        )}
      </div>
      {offline.update && phase === 'ready' && !work && (
        <Button size="small" variant="quiet" icon={RefreshCw} onClick={offline.update}>
          Update the app
        </Button>
      )}
      <span className="roomy">{BACKENDS[status.model.backend]}</span>
      <a href="#ready">
        {offline.state === 'caching' ? <Spinner /> : <ToneIcon tone={offline.state === 'ready' ? 'good' : 'warn'} />}
        {OFFLINE[offline.state]}
      </a>
    </footer>
  );
}
