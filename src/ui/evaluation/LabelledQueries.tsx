import { Download, Play, Sparkles, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { queriesAsRows } from '../../evaluate/query-table.ts';
import type { LabelledQuery } from '../../evaluate/types.ts';
import type { SearchSettings } from '../../search/types.ts';
import { sampleFile } from '../importing/sample.ts';
import { library } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { toCsv } from '../parts/csv.ts';
import { Callout } from '../parts/Feedback.tsx';
import { FileButton } from '../parts/FileButton.tsx';
import { saveFile } from '../parts/save-file.ts';
import { Section } from '../parts/Screen.tsx';
import { count } from '../parts/wording.ts';
import { sampleAddedStore } from '../preferences.ts';
import { useStore, useStoreValue } from '../store.ts';
import { toast } from '../toasts.ts';
import { LabelledResult } from './LabelledResult.tsx';
import { QueryList } from './QueryList.tsx';
import { RunProgress } from './RunProgress.tsx';
import { reportStore, runningStore, runQueries } from './runs.ts';

export function LabelledQueries({
  queries,
  settings,
}: {
  queries: LabelledQuery[];
  settings: SearchSettings;
}): ReactElement {
  const report = useStore(reportStore).queries;
  const busy = useStoreValue(runningStore, (running) => running !== undefined);
  const sampleAdded = useStore(sampleAddedStore);
  const [refusal, setRefusal] = useState<string>();

  async function importFiles(files: File[]): Promise<void> {
    const outcome = await library.importQueries(files);
    setRefusal(outcome.ok ? undefined : `Nothing was imported. ${outcome.message}`);
    if (outcome.ok) toast(`Imported ${count(outcome.value, 'query', 'queries')}.`);
  }

  function importSample(): void {
    sampleFile('labelled-queries.csv').then(
      (file) => importFiles([file]),
      () => setRefusal('The sample’s queries could not be loaded.'),
    );
  }

  return (
    <Section
      title="Labelled queries"
      description="Questions whose right answers you know. To add one, search, open “Why” on the right hit and mark it. From 50 to 200 give a fair picture."
      actions={
        <Button
          variant={queries.length > 0 ? 'primary' : 'plain'}
          icon={Play}
          disabled={busy || queries.length === 0}
          onClick={() => void runQueries()}
        >
          {queries.length > 0 ? `Score ${count(queries.length, 'query', 'queries')}` : 'Score the queries'}
        </Button>
      }
    >
      <div className="cluster">
        {sampleAdded && (
          <Button size="small" icon={Sparkles} onClick={importSample}>
            Add the sample’s queries
          </Button>
        )}
        <FileButton
          label="Import CSV or BEIR"
          size="small"
          icon={Upload}
          accept=".csv,.tsv,.txt,.jsonl"
          multiple
          onFiles={(files) => void importFiles(files)}
        />
        <Button
          size="small"
          icon={Download}
          onClick={() => saveFile('labelled-queries.csv', toCsv(queriesAsRows(queries)))}
        >
          {queries.length > 0 ? 'Export queries' : 'Save a blank CSV'}
        </Button>
      </div>
      {refusal && <Callout tone="bad">{refusal}</Callout>}
      <RunProgress name="queries" />
      {report && <LabelledResult report={report} settings={settings} />}
      {queries.length > 0 && <QueryList queries={queries} />}
    </Section>
  );
}
