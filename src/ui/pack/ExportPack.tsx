import { PackageOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useStatusOf } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { askToExport } from './PackDialogs.tsx';

export function ExportPack(): ReactElement {
  const empty = useStatusOf((status) => status.files === 0);
  return (
    <Button icon={PackageOpen} disabled={empty} onClick={askToExport}>
      Export a pack…
    </Button>
  );
}
