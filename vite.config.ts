import react from '@vitejs/plugin-react';
import { defaultClientConditions, type Rolldown } from 'vite';
import { defineConfig } from 'vitest/config';
import { notices } from './scripts/build/notices.ts';
import { policy } from './scripts/build/policy.ts';
import { serviceWorker } from './scripts/build/service-worker.ts';
import { wasmInTests } from './scripts/build/wasm-in-tests.ts';
import { installedModel } from './scripts/model/installed.ts';

const model = installedModel();
const thirdParties = notices(model);

const rolldownOptions: Rolldown.RolldownOptions = {
  checks: { bundlerTimings: false },
  output: {
    // Some hosts send *.gz with a Content-Encoding, so that the browser unpacks it and its digest no longer matches.
    assetFileNames: ({ names }) => `assets/[name]-[hash]${names[0]?.endsWith('.gz') ? '.bin' : '[extname]'}`,
  },
};

export default defineConfig(({ mode }) => ({
  // Relative addresses let one build run from any host and any sub-path.
  base: './',
  plugins: [react(), policy(), thirdParties.inPage, serviceWorker(), wasmInTests()],
  define: mode === 'test' ? {} : { __MODEL__: JSON.stringify(model) },
  resolve: {
    // Otherwise the ONNX runtime brings a 26 MB copy of its WebAssembly that is never loaded.
    conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions],
  },
  // Only ES module workers can be split, so that each reader loads when its format is first met.
  worker: { format: 'es', plugins: () => [thirdParties.inWorkers], rolldownOptions },
  build: {
    target: 'es2023',
    // The Content-Security-Policy allows no script or font from a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions,
  },
  test: {
    include: ['{src,scripts,workers}/**/*.test.{ts,tsx}'],
    testTimeout: 30_000,
  },
}));
