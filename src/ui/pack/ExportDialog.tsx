import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useEntries, useStatusOf } from '../library-context.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { Callout, Progress } from '../parts/Feedback.tsx';
import { SelectField, Switch, TextField } from '../parts/Field.tsx';
import { percent } from '../parts/status-words.ts';
import { count } from '../parts/wording.ts';
import { savePack } from './save-pack.ts';

/** A lost USB stick can be attacked at leisure, which a short passphrase would not survive. */
const SHORTEST = 10;

export function ExportDialog({ onClose }: { onClose: () => void }): ReactElement {
  const entries = useEntries() ?? [];
  const phase = useStatusOf((status) => status.phase);
  const [show, setShow] = useState('');
  const [protect, setProtect] = useState(true);
  const [passphrase, setPassphrase] = useState('');
  const [again, setAgain] = useState('');
  const [mistyped, setMistyped] = useState(false);
  const [share, setShare] = useState<number>();
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  const shows = new Map<string, number>();
  for (const { facts } of entries) if (facts?.show) shows.set(facts.show, (shows.get(facts.show) ?? 0) + 1);

  async function save(): Promise<void> {
    if (protect && passphrase !== again) return setMistyped(true);
    running.current = new AbortController();
    const request = { show: show || undefined, passphrase: protect ? passphrase : undefined };
    if (await savePack(request, running.current.signal, setShare)) return onClose();
    setShare(undefined);
  }

  return (
    <Dialog
      title="Export a pack"
      onClose={onClose}
      action={{ label: 'Save pack', run: save, disabled: phase === 'reading' }}
    >
      <p>
        One file with the documents, your corrections and your synonyms. A colleague drops it on their Standfinder and
        searches at once.
      </p>
      {share === undefined ? (
        <>
          <SelectField label="What to include" value={show} onChange={({ target }) => setShow(target.value)}>
            <option value="">The whole library ({count(entries.length, 'file')})</option>
            {[...shows.keys()].sort().map((name) => (
              <option key={name} value={name}>
                {name} ({count(shows.get(name) ?? 0, 'file')})
              </option>
            ))}
          </SelectField>
          <Switch label="Protect with a passphrase" checked={protect} onChange={setProtect} />
          {protect ? (
            <>
              <TextField
                label="Passphrase"
                type="password"
                autoComplete="new-password"
                required
                minLength={SHORTEST}
                hint={`At least ${SHORTEST} characters; a few words are best. Nobody can recover it.`}
                value={passphrase}
                onChange={({ target }) => setPassphrase(target.value)}
              />
              <TextField
                label="Passphrase again"
                type="password"
                autoComplete="new-password"
                required
                error={mistyped && passphrase !== again ? 'The two passphrases differ.' : undefined}
                value={again}
                onChange={({ target }) => setAgain(target.value)}
              />
            </>
          ) : (
            <Callout tone="warn">Anyone who gets this file can read every document and price in it.</Callout>
          )}
          {phase === 'reading' && (
            <Callout>Files are still being added. The pack can be saved when they are in.</Callout>
          )}
          {phase === 'finishing' && (
            <Callout>
              The library is still being prepared. Wait, or each laptop that opens the pack will do the rest.
            </Callout>
          )}
        </>
      ) : (
        <>
          <Progress label="Saving the pack" done={share} total={1} />
          <p className="faint">Saving the pack · {percent(share, 1)}. Leave this window open.</p>
        </>
      )}
    </Dialog>
  );
}
