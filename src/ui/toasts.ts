import type { Outcome } from '../library/api.ts';
import { createStore } from './store.ts';

/** A message of the page's own. The library's come as notices in its status. */
interface Toast {
  id: number;
  tone: 'info' | 'error';
  message: string;
}

export const toastStore = createStore<Toast[]>([]);
let lastId = 0;

export function toast(message: string, tone: Toast['tone'] = 'info'): void {
  const others = toastStore.get().filter((shown) => shown.message !== message);
  toastStore.set([...others, { id: ++lastId, tone, message }]);
}

export function dismissToast(id: number): void {
  toastStore.set(toastStore.get().filter((shown) => shown.id !== id));
}

/** Tells the person when a change failed, and resolves to whether it worked. */
export async function reported(change: Promise<Outcome<unknown>>): Promise<boolean> {
  const outcome = await change;
  if (!outcome.ok) toast(outcome.message, 'error');
  return outcome.ok;
}
