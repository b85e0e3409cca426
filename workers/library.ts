import { expose } from 'comlink';
import { createEmbedders } from '../src/library/embedders.ts';
import { libraryApi } from '../src/library/library.ts';
import { Workings } from '../src/library/workings.ts';
import { openDatabase } from '../src/store/database.ts';

const workings = new Workings({
  database: openDatabase('standfinder'),
  tabs: { locks: navigator.locks, channel: new BroadcastChannel('standfinder') },
  cores: navigator.hardwareConcurrency,
  startReader: () => new Worker(new URL('./reader.ts', import.meta.url), { type: 'module' }),
  createEmbedders,
});

expose(libraryApi(workings));
