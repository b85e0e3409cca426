import { useId, type ReactElement, type ReactNode } from 'react';
import './screen.css';

interface Titled {
  title: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A scrolling page with a title. `wide` also lets a child with `flex: 1` take the height that is left. */
export function Screen({ title, description, actions, wide, children }: Titled & { wide?: boolean }): ReactElement {
  return (
    <div className="screen" data-wide={wide}>
      <title>{`${title} · Standfinder`}</title>
      <div className="titled">
        <div>
          <h1>{title}</h1>
          {description && <p>{description}</p>}
        </div>
        {actions && <div className="cluster">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

/** A titled card within a screen. */
export function Section({ title, description, actions, children }: Titled): ReactElement {
  const id = useId();
  return (
    <section className="card stack" aria-labelledby={id}>
      <div className="titled">
        <div>
          <h2 id={id}>{title}</h2>
          {description && <p>{description}</p>}
        </div>
        {actions && <div className="cluster">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
