import { lazy, Suspense, useEffect, type ReactElement } from 'react';
import { useStatusOf } from '../library-context.ts';
import { createStore, useStore } from '../store.ts';
import { clearSpool } from './destination.ts';
import { PassphraseDialog } from './PassphraseDialog.tsx';

const ExportDialog = lazy(async () => ({ default: (await import('./ExportDialog.tsx')).ExportDialog }));
const exportingStore = createStore(false);

export const askToExport = (): void => exportingStore.set(true);

/** Mounted once, in the shell: a pack can be dropped on any screen, and exported from more than one. */
export function PackDialogs(): ReactElement {
  const exporting = useStore(exportingStore);
  const locked = useStatusOf((status) => status.lockedPack);
  useEffect(() => void clearSpool(), []);
  return (
    <>
      <Suspense>{exporting && <ExportDialog onClose={() => exportingStore.set(false)} />}</Suspense>
      {locked && <PassphraseDialog key={locked} name={locked} />}
    </>
  );
}
