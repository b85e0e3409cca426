import { Clock, EyeOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../../parts/Button.tsx';
import { EmptyState } from '../../parts/Feedback.tsx';
import { KeyList, MAIN_KEYS } from '../../parts/KeyList.tsx';
import { TermList, type Terms } from '../../parts/TermList.tsx';
import { customerViewStore, recentSearchesStore, sampleAddedStore } from '../../preferences.ts';
import { useStore } from '../../store.ts';
import { ImportCard } from './ImportCard.tsx';
import { Questions } from './Questions.tsx';
import { SampleQuestions } from './SampleQuestions.tsx';
import './home.css';

const WAYS_TO_ASK: Terms = [
  ['who was on 4C12 in 2024', 'The company, and everyone who shared'],
  ['Acme', 'A company’s stands, fees and contracts'],
  ['Acme clause 7.2', 'One clause of their contract'],
  ['hall 4 2024', 'A complete list, to export'],
  ['can we move them', 'The passage, in whatever words it uses'],
];

const waysToAsk = (
  <section className="card" aria-label="Ways to ask">
    <div className="home-card-head">
      <h2>Ways to ask</h2>
    </div>
    <TermList className="ways" terms={WAYS_TO_ASK} />
  </section>
);

const keys = (
  <section className="card" aria-label="Keys">
    <div className="home-card-head">
      <h2>Keys</h2>
    </div>
    <KeyList keys={[...MAIN_KEYS, [['?'], 'More keys, and search tips']]} />
  </section>
);

/** What an empty search box shows. */
export function Home(): ReactElement {
  const recent = useStore(recentSearchesStore);
  const sampleAdded = useStore(sampleAddedStore);
  if (useStore(customerViewStore)) {
    return (
      <EmptyState icon={EyeOff} title="Customer view">
        Search for a company to see its own history. Press <kbd>F2</kbd> to leave.
      </EmptyState>
    );
  }
  const clear = (
    <Button size="small" variant="quiet" onClick={() => recentSearchesStore.set([])}>
      Clear
    </Button>
  );
  return (
    <div className="home home-cards">
      <ImportCard />
      {recent.length > 0 && <Questions title="Recent searches" icon={Clock} questions={recent} action={clear} />}
      {sampleAdded ? <SampleQuestions otherwise={waysToAsk} /> : waysToAsk}
      {keys}
    </div>
  );
}
