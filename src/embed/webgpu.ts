import { WEIGHTS_FILES } from './description.ts';
import { MODEL } from './model.ts';

interface GpuNavigator {
  gpu?: {
    requestAdapter(options: { powerPreference: string }): Promise<{ info?: { isFallbackAdapter?: boolean } } | null>;
  };
}

/** `navigator.gpu` can exist with no adapter, or with a software one that is far slower than WASM. */
export async function hasRealAdapter(): Promise<boolean> {
  const { gpu } = navigator as GpuNavigator;
  const adapter = await gpu?.requestAdapter({ powerPreference: 'high-performance' }).catch(() => null);
  return adapter != null && !adapter.info?.isFallbackAdapter;
}

/** Whether only WebGPU needs this file of the build, so that it is not worth caching on other machines. */
export function isWebGpuOnly(path: string): boolean {
  return path.includes('.asyncify') || (MODEL.weights.cpu !== 'fp32' && path.endsWith(WEIGHTS_FILES.fp32));
}
