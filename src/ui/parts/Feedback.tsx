import { CircleAlert, CircleCheck, Info, LoaderCircle, TriangleAlert, type LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import './feedback.css';

export type Tone = 'neutral' | 'accent' | 'good' | 'warn' | 'bad';

const ICONS: Record<Tone, LucideIcon> = {
  neutral: Info,
  accent: Info,
  good: CircleCheck,
  warn: TriangleAlert,
  bad: CircleAlert,
};

interface Toned {
  tone?: Tone;
  children: ReactNode;
}

export function Badge({ tone = 'neutral', title, children }: Toned & { title?: string }): ReactElement {
  return (
    <span className="badge" data-tone={tone} title={title}>
      {children}
    </span>
  );
}

export function ToneIcon({ tone }: { tone: Tone }): ReactElement {
  const Icon = ICONS[tone];
  return <Icon className="tone-icon" data-tone={tone} aria-hidden />;
}

export function Callout({ tone = 'neutral', action, children }: Toned & { action?: ReactNode }): ReactElement {
  return (
    <div className="callout" data-tone={tone} role={tone === 'bad' ? 'alert' : undefined}>
      <ToneIcon tone={tone} />
      <div>{children}</div>
      {action}
    </div>
  );
}

export function Spinner(): ReactElement {
  return <LoaderCircle className="spinner" aria-hidden />;
}

export function Progress({ label, done, total }: { label: string; done: number; total: number }): ReactElement {
  return <progress className="progress" aria-label={label} value={done} max={Math.max(total, 1)} />;
}

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  /** It stands in for a whole screen, so its title is the page's heading. */
  whole?: boolean;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, whole, action, children }: EmptyStateProps): ReactElement {
  const Title = whole ? 'h1' : 'h2';
  return (
    <div className="empty-state">
      <Icon aria-hidden />
      <Title>{title}</Title>
      {children && <p>{children}</p>}
      {action && <div className="cluster">{action}</div>}
    </div>
  );
}
