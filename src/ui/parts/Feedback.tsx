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
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, action, children }: EmptyStateProps): ReactElement {
  return (
    <div className="empty-state">
      <Icon aria-hidden />
      <strong>{title}</strong>
      {children && <p>{children}</p>}
      {action && <div className="cluster">{action}</div>}
    </div>
  );
}
