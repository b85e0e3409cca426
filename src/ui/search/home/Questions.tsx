import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { runQuery } from '../focus.ts';

interface QuestionsProps {
  title: string;
  icon: LucideIcon;
  questions: string[];
  action: ReactNode;
  children?: ReactNode;
}

export function Questions({ title, icon: Icon, questions, action, children }: QuestionsProps): ReactElement {
  return (
    <section className="card" aria-label={title}>
      <div className="home-card-head">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
      <ul className="questions" data-stops>
        {questions.map((question) => (
          <li key={question}>
            <button type="button" data-stop onClick={() => runQuery(question)}>
              <Icon aria-hidden />
              <span className="truncate">{question}</span>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
