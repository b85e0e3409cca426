import { createStore, get, getMany, promisifyRequest } from 'idb-keyval';

/** A record's key, which knows the type of what is stored under it. */
export type Key<T> = string & { readonly holds?: T };

/** One record to write. Make it with `put`, which checks the value against the key. */
export type Put = readonly [key: string, value: unknown];

export const put = <T>(key: Key<T>, value: NoInfer<T>): Put => [key, value];

/** Deletions are applied first. */
export interface Writes {
  deletePrefixes?: string[];
  deletes?: string[];
  puts?: Put[];
}

export interface Database {
  get<T>(key: Key<T>): Promise<T | undefined>;
  getMany<T>(keys: Key<T>[]): Promise<(T | undefined)[]>;
  /** The keys that start with a prefix, in order, without the prefix. */
  names(prefix: string): Promise<string[]>;
  /** The records whose keys start with a prefix, by the rest of their key. */
  under<T>(prefix: Key<T>): Promise<Map<string, T>>;
  /** One transaction: all of it happens or none of it. */
  write(writes: Writes): Promise<void>;
}

const startingWith = (prefix: string): IDBKeyRange => IDBKeyRange.bound(prefix, `${prefix}\uffff`);

export function openDatabase(name: string): Database {
  const store = createStore(name, 'records');
  const namesIn = async (records: IDBObjectStore, prefix: string): Promise<string[]> =>
    (await promisifyRequest(records.getAllKeys(startingWith(prefix)))).map((key) => String(key).slice(prefix.length));

  return {
    get: (key) => get(key, store),
    getMany: (keys) => getMany(keys, store),
    names: (prefix) => store('readonly', (records) => namesIn(records, prefix)),
    under: <T>(prefix: Key<T>) =>
      store('readonly', async (records) => {
        const [names, values] = await Promise.all([
          namesIn(records, prefix),
          promisifyRequest<T[]>(records.getAll(startingWith(prefix))),
        ]);
        return new Map(names.map((name, position) => [name, values[position]]));
      }),
    // Not setMany, which cannot delete, and commits the earlier entries when a later one throws.
    write: ({ deletePrefixes = [], deletes = [], puts = [] }) =>
      store('readwrite', (records) => {
        const { transaction } = records;
        try {
          for (const prefix of deletePrefixes) records.delete(startingWith(prefix));
          for (const key of deletes) records.delete(key);
          for (const [key, value] of puts) records.put(value, key);
        } catch (error) {
          transaction.abort();
          throw error;
        }
        return new Promise((resolve, reject) => {
          transaction.oncomplete = () => resolve();
          transaction.onabort = () => reject(transaction.error ?? new DOMException('Aborted', 'AbortError'));
        });
      }),
  };
}
