import { Play } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { ScoreHistory } from '../../evaluate/types.ts';
import { Button } from '../parts/Button.tsx';
import { Switch, TextArea } from '../parts/Field.tsx';
import { Fold } from '../parts/Fold.tsx';
import { Section } from '../parts/Screen.tsx';
import { useStore, useStoreValue } from '../store.ts';
import { RunProgress } from './RunProgress.tsx';
import { reportStore, runningStore, runSelfTest } from './runs.ts';
import { SelfTestHistory } from './SelfTestHistory.tsx';
import { SelfTestResult } from './SelfTestResult.tsx';

export function SelfTest({
  savedCases,
  history,
}: {
  savedCases: string;
  history: ScoreHistory['selfTests'];
}): ReactElement {
  const report = useStore(reportStore).selfTest;
  const busy = useStoreValue(runningStore, (running) => running !== undefined);
  const [everyCase, setEveryCase] = useState(false);
  const [ownCases, setOwnCases] = useState(savedCases);

  return (
    <Section
      title="Identifier self-test"
      description="Picks 20 stand numbers, 20 company names and 10 contract references from your files, searches for each in several spellings, and checks that the right one comes first."
      actions={
        <Button variant="primary" icon={Play} disabled={busy} onClick={() => void runSelfTest(everyCase, ownCases)}>
          Run the self-test
        </Button>
      }
    >
      <RunProgress name="selfTest" />
      {report && <SelfTestResult report={report} />}
      <Fold title="Choose what is tested">
        <Switch
          label="Test every stand, company and reference, not just 50"
          checked={everyCase}
          onChange={setEveryCase}
        />
        <TextArea
          label="Your own cases, one a line"
          placeholder={'SPN-0054\n4C12 in 2024 => Acme\nstand 9Z99 => none'}
          hint="Each line is searched for, and the first hit must hold it. After “=>”, put other words that the hit must hold, or “none” if it should be in no file. They are saved when you run the test."
          spellCheck={false}
          value={ownCases}
          onChange={({ target }) => setOwnCases(target.value)}
        />
      </Fold>
      {history.length > 0 && <SelfTestHistory history={history} />}
    </Section>
  );
}
