import { RotateCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { Entry } from '../../library/api.ts';
import { UnlockDialog } from '../library/UnlockDialog.tsx';
import { Button } from '../parts/Button.tsx';
import { Spinner, ToneIcon, type Tone } from '../parts/Feedback.tsx';
import { Screen } from '../parts/Screen.tsx';
import { count } from '../parts/wording.ts';
import { useCacheCheck, useModelCheck, useOfferChecks } from './app-checks.ts';
import { useBackupCheck } from './backup-check.ts';
import type { Check } from './check.ts';
import { useFinishedCheck, useReadCheck } from './file-checks.tsx';
import { usePersistenceCheck, useRoomCheck, useStoreCheck } from './storage-checks.ts';
import './ready.css';

const STATES: Record<Check['state'], { tone: Tone; spoken: string }> = {
  checking: { tone: 'neutral', spoken: 'In progress' },
  passed: { tone: 'good', spoken: 'Passed' },
  advice: { tone: 'warn', spoken: 'Advice' },
  failed: { tone: 'bad', spoken: 'Failed' },
};

function verdictOn(checks: Check[]): Check {
  const among = (state: Check['state']): number => checks.filter((check) => check.state === state).length;
  if (among('failed') > 0) {
    return {
      state: 'failed',
      title: `${count(among('failed'), 'thing')} to fix before the show`,
      detail: 'Each is marked in red below.',
    };
  }
  if (among('checking') > 0)
    return { state: 'checking', title: 'Checking…', detail: 'A large library takes a moment.' };
  const advice = among('advice') > 0 ? ` ${count(among('advice'), 'precaution')} below would make it safer.` : '';
  return {
    state: 'passed',
    title: 'You are ready for the show',
    detail: `Standfinder will work with no network.${advice}`,
  };
}

function Line({ check: { state, title, detail, fix } }: { check: Check }): ReactElement {
  return (
    <>
      {state === 'checking' ? <Spinner /> : <ToneIcon tone={STATES[state].tone} />}
      <div>
        <h2>
          <span className="visually-hidden">{STATES[state].spoken}: </span>
          {title}
        </h2>
        {detail && <div className="faint">{detail}</div>}
      </div>
      {fix && (
        <Button variant={state === 'failed' ? 'primary' : 'plain'} onClick={() => fix.run()}>
          {fix.label}
        </Button>
      )}
    </>
  );
}

function Checks(): ReactElement {
  const [unlocking, setUnlocking] = useState<Entry>();
  const checks = [
    useCacheCheck(),
    useModelCheck(),
    useReadCheck(setUnlocking),
    useFinishedCheck(),
    useStoreCheck(),
    useRoomCheck(),
    usePersistenceCheck(),
    useBackupCheck(),
    ...useOfferChecks(),
  ];
  const verdict = verdictOn(checks);
  return (
    <>
      <div className="check verdict" role="status" aria-label="Verdict" data-tone={STATES[verdict.state].tone}>
        <Line check={verdict} />
      </div>
      <ul className="card checks" aria-label="Checks">
        {checks.map((check, position) => (
          <li key={position} className="check" data-state={check.state}>
            <Line check={check} />
          </li>
        ))}
      </ul>
      {unlocking && <UnlockDialog entry={unlocking} onClose={() => setUnlocking(undefined)} />}
    </>
  );
}

export function ReadyScreen(): ReactElement {
  const [round, setRound] = useState(0);
  return (
    <Screen
      title="Ready for the show"
      description="Open this the night before, while you still have a network."
      actions={
        <Button icon={RotateCw} onClick={() => setRound(round + 1)}>
          Check again
        </Button>
      }
    >
      <Checks key={round} />
    </Screen>
  );
}
