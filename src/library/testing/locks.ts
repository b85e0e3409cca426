import type { Tabs } from '../../store/store.ts';

interface Request {
  owner: object;
  name: string;
  mode: LockMode;
  grant(): void;
}

type Work = (lock: Lock | null) => unknown;

/** Web Locks for Node, which has none. Requests for one name are granted one at a time, in order. */
export class Locks {
  #requests: Request[] = [];
  readonly #gone = new WeakSet<object>();

  of(owner: object): Tabs['locks'] {
    const request = async (name: string, first: LockOptions | Work, second?: Work): Promise<unknown> => {
      const [{ mode = 'exclusive' }, work] = typeof first === 'function' ? [{}, first] : [first, second];
      const mine: Request = { owner, name, mode, grant: () => undefined };
      await new Promise<void>((grant) => {
        if (this.#gone.has(owner)) return;
        this.#requests.push(Object.assign(mine, { grant }));
        this.#drop(() => false);
      });
      try {
        return await work?.({ name, mode });
      } finally {
        this.#drop((other) => other === mine);
      }
    };
    const query = () => Promise.resolve({ held: this.#held().map(({ name, mode }) => ({ name, mode })) });
    return { request: request as LockManager['request'], query };
  }

  /** As the browser does when a tab closes. */
  releaseAll(owner: object): void {
    this.#gone.add(owner);
    this.#drop((request) => request.owner === owner);
  }

  #held(): Request[] {
    return [...new Map(this.#requests.toReversed().map((request) => [request.name, request])).values()];
  }

  #drop(isDone: (request: Request) => boolean): void {
    this.#requests = this.#requests.filter((request) => !isDone(request));
    for (const request of this.#held()) request.grant();
  }
}
