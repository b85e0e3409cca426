import { useStatusOf } from '../library-context.ts';
import { askToExport } from '../pack/PackDialogs.tsx';
import { formatDay } from '../parts/wording.ts';
import type { Check } from './check.ts';

export function useBackupCheck(): Check {
  const lastBackup = useStatusOf((status) => status.lastBackup);
  const empty = useStatusOf((status) => status.files === 0);
  const fix = empty ? undefined : { label: 'Export a pack…', run: askToExport };
  if (lastBackup) return { state: 'passed', title: `The last backup was on ${formatDay(lastBackup)}`, fix };
  return { state: 'advice', title: 'There is no backup', detail: 'A pack holds the whole library in one file.', fix };
}
