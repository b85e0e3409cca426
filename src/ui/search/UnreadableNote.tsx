import type { ReactElement } from 'react';
import { useStatusOf } from '../library-context.ts';
import { ToneIcon } from '../parts/Feedback.tsx';
import { count } from '../parts/wording.ts';

/** Says how far "not found" can be trusted. */
export function UnreadableNote(): ReactElement {
  const unreadable = useStatusOf((status) => status.unreadable);
  const unfinished = useStatusOf(({ phase }) => phase === 'reading');
  const scanning = useStatusOf(({ work }) => work?.step === 'ocr');
  return (
    <p className="unreadable-note">
      <ToneIcon tone={unreadable > 0 || unfinished || scanning ? 'warn' : 'neutral'} />
      <span>
        {unfinished && 'Some files are still being read. '}
        {scanning && 'Scanned pages are still being read. '}
        {unreadable > 0 ? (
          <>
            <a href="#ready">{count(unreadable, 'file')}</a> could not be read in full, and might hold it.
          </>
        ) : (
          !unfinished && !scanning && 'Every file in the library was read.'
        )}
      </span>
    </p>
  );
}
