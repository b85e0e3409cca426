import { useEffect, type ReactElement } from 'react';
import { library, useStatusOf } from '../library-context.ts';
import { onDemand } from '../parts/on-demand.tsx';
import { PasswordDialog } from '../parts/PasswordDialog.tsx';
import { createStore, useStore } from '../store.ts';
import { clearSpool } from './destination.ts';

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
      {locked && (
        <PasswordDialog
          key={locked}
          title={`Open ${locked}`}
          label="Passphrase"
          hint="The one that was chosen when the pack was made. Your own files and corrections are kept."
          action="Open pack"
          attempt={(passphrase) => library.unlockPack(passphrase)}
          onClose={() => void library.skipPack()}
        />
      )}
    </>
  );
}
