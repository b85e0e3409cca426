import { useEffect, type ReactElement } from 'react';
import { useStatusOf } from '../library-context.ts';
import { onDemand } from '../parts/on-demand.tsx';
import { createStore, useStore } from '../store.ts';
import { clearSpool } from './destination.ts';
import { PassphraseDialog } from './PassphraseDialog.tsx';

const ExportDialog = onDemand(async () => (await import('./ExportDialog.tsx')).ExportDialog);
const exportingStore = createStore(false);

export const askToExport = (): void => exportingStore.set(true);

/** Mounted once, in the shell: a pack can be dropped on any screen, and exported from more than one. */
export function PackDialogs(): ReactElement {
  const exporting = useStore(exportingStore);
  const locked = useStatusOf((status) => status.lockedPack);
  useEffect(() => void clearSpool(), []);
  return (
    <>
      {exporting && <ExportDialog onClose={() => exportingStore.set(false)} />}
      {locked && <PassphraseDialog key={locked} name={locked} />}
    </>
  );
}
