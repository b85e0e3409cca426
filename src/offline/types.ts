/** A file of the build, as the service worker is told of it. */
export interface BuiltFile {
  /** Relative to the app's folder. */
  url: string;
  /** Subresource integrity: "sha256-" and the digest in base64. */
  integrity: string;
}

export interface CacheReport {
  /** Files that are absent from the cache, or damaged. */
  missing: string[];
}

/** What the page asks of the service worker. Every answer is a CacheReport. */
export type CacheRequest =
  /** Names the files that the app cannot do without and that are absent. Quick enough for every start. */
  | 'list'
  /** Downloads the absent files, with those for WebGPU where it can be used, and names what could not be had. */
  | 'fill'
  /** Reads every file, drops those with a wrong digest, and names the absent ones that this device uses. */
  | 'check'
  /** Does a `check` and then a `fill`. */
  | 'repair';

/** `take-over` is for a newer service worker that is waiting, and has no answer. */
export interface PageMessage {
  request: CacheRequest | 'take-over';
}
