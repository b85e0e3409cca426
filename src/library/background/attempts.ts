import { put } from '../../store/database.ts';
import { KEYS } from '../../store/records.ts';
import type { Saved, Store } from '../../store/store.ts';

/** A step that was begun this often and never ended is taken to bring the whole tab down, and is not begun again. */
export const MAX_ATTEMPTS = 3;

export async function attemptsMade({ database }: Store, contents: string[], step: string): Promise<number[]> {
  return (await database.getMany(contents.map((content) => KEYS.attempts(content, step)))).map((count) => count ?? 0);
}

/** Written before the step begins. The write that ends the step deletes the record. */
export function noteAttempt(store: Store, contents: string[], step: string): Promise<Saved> {
  return store.write(async ({ catalogue }) => {
    const held = contents.filter((content) => catalogue.holding(content).length > 0);
    const made = await attemptsMade(store, held, step);
    return { puts: held.map((content, position) => put(KEYS.attempts(content, step), made[position] + 1)) };
  });
}
