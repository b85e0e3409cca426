import { X } from 'lucide-react';
import { useEffect, useState, type ReactElement } from 'react';
import type { DropReport, Notice } from '../../library/api.ts';
import { library, useStatus } from '../library-context.ts';
import { Button, IconButton } from '../parts/Button.tsx';
import { ToneIcon } from '../parts/Feedback.tsx';
import { count, formatNumber, joined } from '../parts/wording.ts';
import { routeStore } from '../route.ts';
import { useStore, useStoreValue } from '../store.ts';
import { dismissToast, toastStore } from '../toasts.ts';
import { undoNotice } from './undo.ts';
import './notices.css';

const SHOWN_MS = 6000;
const MOST_SHOWN = 3;

const dismissNotice = (id: number): void => void library.dismiss(id);

function Report({ report: { added, changed, unchanged, failed, missing } }: { report: DropReport }): ReactElement {
  const counts = Object.entries({ added, changed, unchanged, 'not read': failed });
  return (
    <>
      <p className="faint">{joined(counts.map(([what, files]) => files > 0 && `${formatNumber(files)} ${what}`))}</p>
      {failed > 0 && <a href="#library">Show in the library</a>}
      {missing.length > 0 && (
        <details>
          <summary>{count(missing.length, 'file')} no longer in the folder, and kept</summary>
          <ul className="faint" tabIndex={0} aria-label="Missing files">
            {missing.map((path) => (
              <li key={path}>{path}</li>
            ))}
          </ul>
        </details>
      )}
    </>
  );
}

function NoticeCard({ notice, dismiss }: { notice: Notice; dismiss: (id: number) => void }): ReactElement {
  const { id, tone, message, report, undo } = notice;
  const [held, setHeld] = useState(false);
  const troubled = tone === 'error' || Boolean(report?.failed || report?.missing.length || report?.stopped);
  const listedHere = useStoreValue(routeStore, ({ screen }) => screen === 'library' || screen === 'ready');
  // These screens name every unread file themselves, so the notice would only cover them.
  const stays = undo !== undefined || Boolean(report?.missing.length) || (troubled && !(report?.failed && listedHere));
  useEffect(() => {
    if (held || stays) return;
    const timer = setTimeout(() => dismiss(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [held, stays, dismiss, id]);

  return (
    <div
      className="notice"
      onPointerEnter={() => setHeld(true)}
      onPointerLeave={() => setHeld(false)}
      onFocus={() => setHeld(true)}
      onBlur={() => setHeld(false)}
    >
      <ToneIcon tone={tone === 'error' ? 'bad' : troubled ? 'warn' : 'good'} />
      <div>
        <p>{message}</p>
        {report && <Report report={report} />}
        {notice.canKeepBoth && (
          <p className="faint">
            Different files?{' '}
            <button type="button" className="link" onClick={() => undoNotice(notice, true)}>
              Keep both
            </button>
          </p>
        )}
      </div>
      {undo !== undefined && (
        <Button size="small" title="Undo (Ctrl Z)" onClick={() => undoNotice(notice)}>
          Undo
        </Button>
      )}
      <IconButton size="small" icon={X} label="Dismiss" onClick={() => dismiss(id)} />
    </div>
  );
}

/** Bad news stays until it is dismissed or looked into, and so does an offer to undo, which ends with its notice. */
export function Notices(): ReactElement {
  const { notices } = useStatus();
  const toasts = useStore(toastStore);
  return (
    <div className="notices" role="log" aria-label="Notices">
      {notices.slice(-MOST_SHOWN).map((notice) => (
        <NoticeCard key={notice.id} notice={notice} dismiss={dismissNotice} />
      ))}
      {toasts.map((toast) => (
        <NoticeCard key={`toast ${toast.id}`} notice={toast} dismiss={dismissToast} />
      ))}
    </div>
  );
}
