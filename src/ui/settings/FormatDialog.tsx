import { useEffect, useState, type ReactElement } from 'react';
import type { FormatPreview } from '../../search/types.ts';
import { patternFromExample } from '../../text/custom-format.ts';
import type { CustomFormat } from '../../text/types.ts';
import { library } from '../library-context.ts';
import { Dialog } from '../parts/Dialog.tsx';
import { TextField } from '../parts/Field.tsx';
import { count, formatNumber } from '../parts/wording.ts';

/** A preview reads the library's text, so it waits for a pause in typing. */
const PREVIEW_AFTER_MS = 200;
const MOST_SHOWN = 9;

/** Undefined until the preview of this very pattern has come. */
function usePreview(pattern: string): FormatPreview | undefined {
  const [made, setMade] = useState<{ pattern: string; preview: FormatPreview }>();
  useEffect(() => {
    if (!pattern) return;
    let wanted = true;
    const timer = setTimeout(async () => {
      const preview = await library.previewFormat(pattern);
      if (wanted) setMade({ pattern, preview });
    }, PREVIEW_AFTER_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [pattern]);
  return made?.pattern === pattern ? made.preview : undefined;
}

function Matches({ matches, complete }: Exclude<FormatPreview, { error: string }>): ReactElement {
  return (
    <>
      <p className="faint">
        Matches {!complete && 'at least '}
        {count(matches.length, 'code')} in your library
      </p>
      <ul className="cluster">
        {matches.slice(0, MOST_SHOWN).map((match) => (
          <li key={match.text} className="faint">
            <mark data-kind="identifier">{match.text}</mark> ×{formatNumber(match.count)}
          </li>
        ))}
      </ul>
    </>
  );
}

export function FormatDialog({ formats, onClose }: { formats: CustomFormat[]; onClose: () => void }): ReactElement {
  const [name, setName] = useState('');
  const [example, setExample] = useState('');
  const [pattern, setPattern] = useState('');
  const [failure, setFailure] = useState<string>();
  const preview = usePreview(pattern);
  const refusal = preview && 'error' in preview ? preview.error : undefined;

  async function save(): Promise<void> {
    const outcome = await library.changeSettings({ formats: [...formats, { name: name.trim(), pattern }] });
    if (outcome.ok) onClose();
    else setFailure(outcome.message);
  }

  return (
    <Dialog
      title="Add an identifier format"
      onClose={onClose}
      action={{ label: 'Save', run: save, disabled: !preview || Boolean(refusal) }}
    >
      <div className="field-grid">
        <TextField
          label="Name"
          required
          placeholder="Badge number"
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <TextField
          label="Example"
          placeholder="BDG 20-4471"
          value={example}
          onChange={({ target }) => {
            setExample(target.value);
            setPattern(patternFromExample(target.value));
          }}
        />
      </div>
      <TextField
        label="Pattern"
        hint="Filled in from the example. You may change it: it is a regular expression."
        error={refusal ?? failure}
        spellCheck={false}
        value={pattern}
        onChange={({ target }) => setPattern(target.value)}
      />
      <div className="format-preview" role="status" aria-label="Preview">
        {preview && 'matches' in preview ? (
          <Matches {...preview} />
        ) : (
          <p className="faint">What it matches in your library appears here.</p>
        )}
      </div>
    </Dialog>
  );
}
