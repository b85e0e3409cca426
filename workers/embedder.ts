import { expose } from 'comlink';
import { openEmbedder } from '../src/embed/browser.ts';
import type { Backend, EmbedderApi } from '../src/embed/types.ts';

const opening = openEmbedder(self.name as Backend);
// Each call reports a failure to open, but it may fail before the first call comes.
opening.catch(() => undefined);

expose({
  ready: async () => void (await opening),
  embedPassages: async (texts) => (await opening).embedPassages(texts),
  embedQuery: async (text) => (await opening).embedQuery(text),
} satisfies EmbedderApi);
