import { useState, type ReactElement } from 'react';
import type { Settings } from '../../library/api.ts';
import { library } from '../library-context.ts';
import { TextField } from '../parts/Field.tsx';
import { Section } from '../parts/Screen.tsx';
import { RerankSwitch } from '../search/RerankSwitch.tsx';
import { reported } from '../toasts.ts';

const LARGEST_K = 1000;

export function RankingSettings({ settings }: { settings: Settings }): ReactElement {
  const [typed, setTyped] = useState<{ value: string; valid: boolean }>();

  function change({ value, validity }: HTMLInputElement): void {
    setTyped({ value, valid: validity.valid });
    if (validity.valid) void reported(library.changeSettings({ fusionK: Number(value) }));
  }

  return (
    <Section
      title="Ranking"
      description="How the keyword and meaning rankings become one list. The defaults suit most archives."
    >
      <div className="field-grid ranking-settings">
        <div className="field">
          <RerankSwitch label="Re-rank the best matches" assumed={settings.rerank} />
          <p className="faint">
            Compares your question with the first 50 word by word. Off, the order is plain rank fusion.
          </p>
        </div>
        <TextField
          label="Fusion constant (k)"
          type="number"
          required
          min={0}
          max={LARGEST_K}
          hint="Usually 60. A lower one favours hits that lead one ranking; a higher one, hits that both agree on."
          error={typed?.valid === false ? `Use a whole number from 0 to ${LARGEST_K}.` : undefined}
          value={typed?.value ?? settings.fusionK}
          onChange={({ target }) => change(target)}
          onBlur={() => setTyped(undefined)}
        />
      </div>
    </Section>
  );
}
