import { useState, type ReactElement } from 'react';
import { library, useStatusOf } from '../library-context.ts';
import { clearSpool } from '../pack/destination.ts';
import { Button } from '../parts/Button.tsx';
import { Dialog } from '../parts/Dialog.tsx';
import { Section } from '../parts/Screen.tsx';
import { count } from '../parts/wording.ts';
import { forgetPreferences } from '../preferences.ts';
import { goToSearch } from '../route.ts';
import { reported, toast } from '../toasts.ts';

export function Erase(): ReactElement {
  const files = useStatusOf((status) => status.files);
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);

  async function erase(): Promise<void> {
    const erased = await reported(library.eraseEverything());
    close();
    if (!erased) return;
    forgetPreferences();
    await clearSpool(0);
    goToSearch('');
    toast('Everything was erased.');
  }

  return (
    <Section
      title="Erase everything"
      description="Removes every file, correction, setting and recent search from this browser. The files on your disk are not touched."
      actions={
        <Button variant="danger" onClick={() => setAsking(true)}>
          Erase everything…
        </Button>
      }
    >
      {asking && (
        <Dialog title="Erase everything?" onClose={close} action={{ label: 'Erase', run: erase, danger: true }}>
          <p>
            This removes {count(files, 'file')}, with your corrections, synonyms and labelled queries. It cannot be
            undone.
          </p>
        </Dialog>
      )}
    </Section>
  );
}
