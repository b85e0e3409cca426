/** A file of the build, as the service worker is told of it. */
export interface BuiltFile {
  /** Relative to the app's folder. */
  url: string;
  /** Null where the name already changes with the content. */
  revision: string | null;
  /** Subresource integrity: "sha256-" and the digest in base64. */
  integrity: string;
}

export interface CacheReport {
  /** Files that this device needs offline and that are absent from the cache, or damaged. */
  missing: string[];
}

/** What the page asks of the service worker. */
export type CacheRequest =
  /** Looks only at which files are there, which is quick enough for every start. */
  | 'list'
  /** Reads every file and compares its digest. */
  | 'check'
  /** Downloads again whatever a check finds missing. */
  | 'repair';
