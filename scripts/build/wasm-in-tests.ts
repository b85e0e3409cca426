import { readFile } from 'node:fs/promises';
import type { Plugin } from 'vite';

/** Unit tests have no server, so an imported WebAssembly address becomes a data: address, which `fetch` can load. */
export function wasmInTests(): Plugin {
  return {
    name: 'standfinder:wasm-in-tests',
    apply: (_, { mode }) => mode === 'test',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith('.wasm?url')) return undefined;
      const file = id.slice(0, -'?url'.length);
      return `export default 'data:application/wasm;base64,${await readFile(file, 'base64')}';`;
    },
  };
}
