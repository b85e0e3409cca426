import { FlaskConical } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Labels, ScoreHistory } from '../../evaluate/types.ts';
import type { Settings } from '../../library/api.ts';
import { library, useLibraryValue, useStatusOf } from '../library-context.ts';
import { Callout, EmptyState } from '../parts/Feedback.tsx';
import { Screen } from '../parts/Screen.tsx';
import { LabelledQueries } from './LabelledQueries.tsx';
import { ModelScores } from './ModelScores.tsx';
import { SelfTest } from './SelfTest.tsx';
import './evaluation.css';

const readSaved = (): Promise<[Labels, ScoreHistory, Settings]> =>
  Promise.all([library.labels(), library.scores(), library.settings()]);

export function Evaluation(): ReactElement {
  const saved = useLibraryValue(readSaved);
  const empty = useStatusOf((status) => status.passages === 0);
  const unfinished = useStatusOf((status) => status.embedded < status.passages);
  const noModel = useStatusOf((status) => status.model.backend === 'unavailable');

  return (
    <Screen title="Evaluation" description="See how well the search works on your own files, before you rely on it.">
      {saved && empty && (
        <EmptyState icon={FlaskConical} title="Nothing to test yet">
          Add your files, or the sample archive, and come back.
        </EmptyState>
      )}
      {saved && !empty && (
        <>
          {unfinished && (
            <Callout tone="warn">
              {noModel
                ? 'The model is not available, so only search by keyword can be tested, and no score is kept.'
                : 'Search by meaning does not cover every file yet. A test run now understates it, and its score is not kept.'}
            </Callout>
          )}
          <SelfTest savedCases={saved[0].ownCases} history={saved[1].selfTests} />
          <LabelledQueries queries={saved[0].queries} settings={saved[2]} />
          {saved[1].models.length > 0 && <ModelScores models={saved[1].models} />}
        </>
      )}
    </Screen>
  );
}
