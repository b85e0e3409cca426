import type { LibraryApi } from '../../library/api.ts';
import { library, useStatusOf } from '../library-context.ts';
import { useOffline } from '../offline/index.ts';
import { count, formatBytes } from '../parts/wording.ts';
import { toast } from '../toasts.ts';
import type { Check } from './check.ts';
import { useProbe } from './use-probe.ts';

const NEARLY_FULL = 0.9;

// `navigator.storage` exists only on https and localhost.
const isPersistent = async (): Promise<boolean> => (await navigator.storage?.persisted()) ?? false;
const estimate = async (): Promise<StorageEstimate> =>
  (await navigator.storage?.estimate().catch(() => undefined)) ?? {};

async function askToPersist(): Promise<boolean> {
  const granted = (await navigator.storage?.persist()) ?? false;
  if (!granted) toast('The browser said no. It usually agrees once the app is installed or bookmarked.', 'error');
  return granted;
}

export function usePersistenceCheck(): Check {
  const [persistent, again] = useProbe(isPersistent, useOffline().install);
  if (persistent === undefined) return { state: 'checking', title: 'Asking the browser about storage' };
  if (persistent) return { state: 'passed', title: 'The browser has promised to keep the library' };
  return {
    state: 'advice',
    title: 'The browser has not promised to keep the library',
    detail: 'It may clear the app and its files if the disk runs low, or after a long time unused.',
    fix: { label: 'Ask the browser', run: () => again(askToPersist) },
  };
}

export function useRoomCheck(): Check {
  const [room] = useProbe(
    estimate,
    useStatusOf(({ phase }) => phase),
  );
  if (!room) return { state: 'checking', title: 'Measuring storage' };
  const { usage = 0, quota } = room;
  if (!quota) return { state: 'advice', title: 'The browser does not say how much room is left' };
  const detail = `${formatBytes(usage)} used, of ${formatBytes(quota)} that the browser allows.`;
  if (usage < NEARLY_FULL * quota) return { state: 'passed', title: 'There is room to spare', detail };
  return {
    state: 'failed',
    title: 'Storage is nearly full',
    detail,
    fix: { label: 'Remove files', run: () => location.assign('#library') },
  };
}

const verify = (): ReturnType<LibraryApi['verify']> => library.verify();

export function useStoreCheck(): Check {
  const [outcome, again] = useProbe(
    verify,
    useStatusOf(({ drops }) => drops),
  );
  if (!outcome) return { state: 'checking', title: 'Checking every stored file' };
  if (!outcome.ok) {
    return {
      state: 'failed',
      title: 'The stored files could not be checked',
      detail: outcome.message,
      fix: { label: 'Try again', run: () => again() },
    };
  }
  const { repaired, lost } = outcome.value;
  if (lost.length > 0) {
    return {
      state: 'failed',
      title: `The stored copy of ${count(lost.length, 'file')} is damaged`,
      detail: `Remove these, and add them again: ${lost.join(', ')}`,
      fix: { label: 'Open the library', run: () => location.assign('#library') },
    };
  }
  const detail =
    repaired > 0
      ? `${count(repaired, 'record')} had to be rebuilt from the originals.`
      : 'Every record was read back and checked.';
  return { state: 'passed', title: 'The stored files are sound', detail };
}
