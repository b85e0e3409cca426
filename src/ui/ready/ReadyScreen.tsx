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

/** Faults are listed first. A check that passes keeps its place, so that nothing jumps as the results come in. */
const STATES: Record<Check['state'], { tone: Tone; spoken: string; place: number }> = {
  failed: { tone: 'bad', spoken: 'Failed', place: 0 },
  checking: { tone: 'neutral', spoken: 'In progress', place: 1 },
  passed: { tone: 'good', spoken: 'Passed', place: 1 },
  advice: { tone: 'warn', spoken: 'Advice', place: 2 },
};

function verdictOn(checks: Check[]): Check {
  const among = (state: Check['state']): number => checks.filter((check) => check.state === state).length;
  if (among('failed') > 0) {
    return {
      state: 'failed',
      title: `${count(among('failed'), 'thing')} to fix before the show`,
      detail: 'See what is marked in red below.',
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
  const listed = [...checks.entries()].sort(([, a], [, b]) => STATES[a.state].place - STATES[b.state].place);
  return (
    <>
      <div className="check verdict" role="status" aria-label="Verdict" data-tone={STATES[verdict.state].tone}>
        <Line check={verdict} />
      </div>
      <ul className="card checks" aria-label="Checks">
        {listed.map(([key, check]) => (
          <li key={key} className="check" data-state={check.state}>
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
