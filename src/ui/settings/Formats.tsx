import { Plus, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { CustomFormat } from '../../text/types.ts';
import { library } from '../library-context.ts';
import { Button, IconButton } from '../parts/Button.tsx';
import { onDemand } from '../parts/on-demand.tsx';
import { Section } from '../parts/Screen.tsx';
import { reported } from '../toasts.ts';

const FormatDialog = onDemand(async () => (await import('./FormatDialog.tsx')).FormatDialog);

export function Formats({ formats }: { formats: CustomFormat[] }): ReactElement {
  const [adding, setAdding] = useState(false);
  const remove = (format: CustomFormat): Promise<boolean> =>
    reported(library.changeSettings({ formats: formats.filter((other) => other !== format) }));
  return (
    <Section
      title="Identifier formats"
      description="Stands, halls, clauses and the usual references are known already. Add your own codes, and they are matched exactly and ranked first."
      actions={
        <Button icon={Plus} onClick={() => setAdding(true)}>
          Add a format
        </Button>
      }
    >
      {formats.length > 0 && (
        <ul className="format-list" aria-label="Your formats">
          {formats.map((format, position) => (
            <li key={position}>
              <div>
                {format.name}
                <p className="faint">
                  <code>{format.pattern}</code>
                </p>
              </div>
              <IconButton icon={Trash2} size="small" label={`Remove ${format.name}`} onClick={() => remove(format)} />
            </li>
          ))}
        </ul>
      )}
      {adding && <FormatDialog formats={formats} onClose={() => setAdding(false)} />}
    </Section>
  );
}
