import { Search } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { readSampleIndex, type SampleIndex } from '../../importing/sample.ts';
import { library, useEntries } from '../../library-context.ts';
import { Button } from '../../parts/Button.tsx';
import { reported } from '../../toasts.ts';
import { Questions } from './Questions.tsx';

/** Shown for as long as any sample file is in the library, since its companies would mix with real ones. */
export function SampleQuestions({ otherwise }: { otherwise: ReactNode }): ReactNode {
  const [sample, setSample] = useState<SampleIndex>();
  const entries = useEntries();
  useEffect(() => void readSampleIndex().then(setSample, () => setSample({ files: [], questions: [] })), []);
  if (!sample || !entries) return undefined;

  const ids = entries.filter(({ path }) => sample.files.includes(path)).map(({ id }) => id);
  if (ids.length === 0) return otherwise;
  const remove = (
    <Button size="small" variant="quiet" onClick={() => reported(library.remove(ids))}>
      Remove the sample
    </Button>
  );
  return (
    <Questions title="Ask the sample archive" icon={Search} questions={sample.questions} action={remove}>
      <p className="faint">It is made up. Remove it before you rely on your own files.</p>
    </Questions>
  );
}
