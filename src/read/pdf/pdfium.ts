/// <reference types="emscripten" />
import { init, type Methods, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import wasmUrl from '@embedpdf/pdfium/pdfium.wasm?url';

export interface Pdfium {
  /** The C functions themselves. The package's wrappers check every call, which costs more than the call does. */
  c: Methods & { malloc(bytes: number): number; free(pointer: number): void };
  /** For the few functions that take a string. */
  wrapped: WrappedPdfiumModule;
  /** Its views are replaced whenever memory grows: never keep one across a call. */
  heap: WrappedPdfiumModule['pdfium'] & {
    HEAPU8: Uint8Array;
    HEAP32: Int32Array;
    HEAPF32: Float32Array;
    HEAPF64: Float64Array;
  };
  /** 256 bytes, aligned for doubles, for what a call writes back. */
  out: number;
}

let loading: Promise<Pdfium> | undefined;

export function loadPdfium(): Promise<Pdfium> {
  loading ??= start().catch((error: unknown) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start(): Promise<Pdfium> {
  const wrapped = await init({ wasmBinary: await (await fetch(wasmUrl)).arrayBuffer() });
  wrapped.PDFiumExt_Init();
  const c = wrapped.pdfium.wasmExports as Pdfium['c'];
  return { c, wrapped, heap: wrapped.pdfium as Pdfium['heap'], out: c.malloc(256) };
}

/** Calls a function that fills a buffer with UTF-16, and says how many bytes it needs when given none. */
export function readString({ c, heap }: Pdfium, fill: (buffer: number, bytes: number) => number): string {
  const bytes = fill(0, 0);
  if (bytes <= 2) return '';
  const buffer = c.malloc(bytes);
  fill(buffer, bytes);
  const text = heap.UTF16ToString(buffer);
  c.free(buffer);
  return text;
}

/** The floats that the last call wrote to `out`. */
export function readFloats({ heap, out }: Pdfium, count: number): number[] {
  const floats: number[] = [];
  for (let at = 0; at < count; at++) floats.push(heap.HEAPF32[out / 4 + at]);
  return floats;
}
