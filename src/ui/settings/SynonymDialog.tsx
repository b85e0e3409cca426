import { useState, type ReactElement } from 'react';
import { termsKey } from '../../text/synonym-file.ts';
import type { SynonymGroup } from '../../text/types.ts';
import { library } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { TextField } from '../parts/Field.tsx';
import { today } from '../parts/wording.ts';

interface SynonymDialogProps {
  /** Undefined for a new group. */
  group: SynonymGroup | undefined;
  author: string;
  onClose: () => void;
}

export function SynonymDialog({ group, author, onClose }: SynonymDialogProps): ReactElement {
  const [words, setWords] = useState(group?.terms.join(', ') ?? '');
  const [by, setBy] = useState(author);
  const [why, setWhy] = useState(group?.why ?? '');
  const [error, setError] = useState<string>();

  async function replaceWith(groups: SynonymGroup[]): Promise<void> {
    // Read again, since another tab or a pack may have changed them.
    const { synonyms } = await library.settings();
    const replaced = new Set([...groups, ...(group ? [group] : [])].map(termsKey));
    const others = synonyms.filter((other) => !replaced.has(termsKey(other)));
    const outcome = await library.changeSettings({ synonyms: [...groups, ...others], author: by.trim() });
    if (outcome.ok) onClose();
    else setError(outcome.message);
  }

  async function save(): Promise<void> {
    const terms = [...new Set(words.split(/[,;]/).map((term) => term.trim()))].filter(Boolean);
    if (terms.length < 2) setError('Give at least two words or phrases, with commas between them.');
    else await replaceWith([{ terms, by: by.trim(), on: today(), why: why.trim() }]);
  }

  return (
    <Dialog
      title={group ? 'Edit synonyms' : 'Add synonyms'}
      onClose={onClose}
      action={{ label: 'Save', run: save }}
      aside={
        group && (
          <Button variant="danger" onClick={() => replaceWith([])}>
            Delete
          </Button>
        )
      }
    >
      <TextField
        label="Words that mean the same"
        hint="With commas between them, such as: shell scheme, package stand"
        error={error}
        value={words}
        onChange={({ target }) => setWords(target.value)}
      />
      <TextField
        label="Why"
        hint="For whoever wonders later."
        value={why}
        onChange={({ target }) => setWhy(target.value)}
      />
      <TextField label="Your name" required value={by} onChange={({ target }) => setBy(target.value)} />
    </Dialog>
  );
}
