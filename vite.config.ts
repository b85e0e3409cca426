import react from '@vitejs/plugin-react';
import { defaultClientConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { offline } from './scripts/build/offline.ts';

export default defineConfig({
  // Relative addresses let one build run from any host and any sub-path.
  base: './',
  plugins: [react(), offline()],
  resolve: {
    // Otherwise the ONNX runtime brings a 26 MB copy of its WebAssembly that is never loaded.
    conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions],
  },
  // Only ES module workers can be split, so that each reader loads when its format is first met.
  worker: { format: 'es' },
  build: {
    target: 'es2023',
    // The Content-Security-Policy allows no script or font from a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1500,
  },
  test: {
    include: ['{src,scripts,workers}/**/*.test.{ts,tsx}'],
    testTimeout: 30_000,
  },
});
