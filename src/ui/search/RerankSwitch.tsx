import { useState, type ReactElement } from 'react';
import { library, useSettings } from '../library-context.ts';
import { Switch } from '../parts/Field.tsx';
import { reported } from '../toasts.ts';

/** `assumed` stands in until the settings are read. */
export function RerankSwitch({ label, assumed }: { label: string; assumed: boolean }): ReactElement {
  const saved = useSettings()?.rerank ?? assumed;
  // The switch moves at once, and moves back if the change is not saved.
  const [chosen, setChosen] = useState<boolean>();
  if (chosen === saved) setChosen(undefined);

  async function change(rerank: boolean): Promise<void> {
    setChosen(rerank);
    if (!(await reported(library.changeSettings({ rerank })))) setChosen(undefined);
  }

  return <Switch label={label} checked={chosen ?? saved} onChange={change} />;
}
