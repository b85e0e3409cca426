import { expose } from 'comlink';
import { openEmbedder } from '../src/embed/browser.ts';
import type { Backend, EmbedderApi } from '../src/embed/types.ts';

const opening = openEmbedder(self.name as Backend);

expose({
  ready: async () => void (await opening),
  embedPassages: async (texts) => (await opening).embedPassages(texts),
  embedQuery: async (text) => (await opening).embedQuery(text),
} satisfies EmbedderApi);
