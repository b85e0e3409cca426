import type { ColumnRoles, Facts, Passage, Table } from '../passages/types.ts';
import type { PageWord, Reading } from '../read/types.ts';
import type { FormatPreview, Mark, Marked, SearchRequest, SearchResults, SearchSettings } from '../search/types.ts';
import type { Failure } from '../store/records.ts';
import type { EvaluationApi } from './evaluation-api.ts';
import type { PackApi } from './pack/api.ts';

/** Expected failures are values, because errors lose their fields between workers. */
export type Outcome<T = undefined> = { ok: true; value: T } | { ok: false; cause: string; message: string };

export interface IncomingFile {
  /** With its folders, separated by "/", when a folder was dropped. */
  path: string;
  file: File;
}

/** One line of the library screen. */
export interface Entry {
  id: string;
  path: string;
  size: number;
  addedAt: number;
  state: 'queued' | 'reading' | 'searchable' | 'failed';
  failure?: Failure;
  /** The content's hash. Identical files share one document. */
  document?: string;
  facts?: Facts;
  tables: Table[];
  passages: number;
  embedded: number;
  /** Set for the files that the viewer draws. */
  pages?: number;
  pagesAwaitingOcr: number;
  gaps: Reading['gaps'];
}

export interface DropReport {
  added: number;
  changed: number;
  unchanged: number;
  failed: number;
  /** Paths in the library, under a dropped folder, that the folder no longer has. They are kept. */
  missing: string[];
  /** The person stopped the import. */
  stopped?: boolean;
}

/** Something that the person should be told once. `undo` is a token for `undo()`. */
export interface Notice {
  id: number;
  tone: 'info' | 'error';
  message: string;
  report?: DropReport;
  undo?: number;
  /** A file was replaced for its name alone, so the person may want it back beside the new one. */
  canKeepBoth?: boolean;
}

export interface Status {
  phase: 'opening' | 'reading' | 'finishing' | 'ready';
  /** Drops accepted from this page. It rises in the same status that sets the drop's phase. */
  drops: number;
  files: number;
  passages: number;
  embedded: number;
  /** Files that gave no text or have gaps. */
  unreadable: number;
  /** Rises whenever entries, results or settings may have changed. */
  revision: number;
  work?: { step: 'reading' | 'embedding' | 'ocr' | 'pack'; done: number; total: number; secondsLeft?: number };
  paused: boolean;
  model: { name: string; backend: 'loading' | 'webgpu' | 'wasm' | 'unavailable' };
  /** Why the library cannot open or save at all, in words for the person. */
  problem?: string;
  lastBackup?: number;
  /** The name of a dropped pack that waits for its passphrase. */
  lockedPack?: string;
  notices: Notice[];
}

export interface Settings extends SearchSettings {
  /** Signs the synonyms that this person adds. */
  author: string;
}

export interface DrawnPage {
  image: ImageBitmap;
  /** In points. */
  width: number;
  height: number;
  words: (PageWord & { mark?: Mark['kind'] })[];
}

/** A passage for the viewer: `text` for prose, `cells` for a row. */
export interface MarkedPassage {
  ordinal: number;
  passage: Passage;
  heading?: Marked;
  text: Marked;
  cells?: Marked[];
}

/** What the page calls, through comlink. */
export interface LibraryApi extends EvaluationApi, PackApi {
  /** Calls back at once, and on every change. */
  watch(listener: (status: Status) => void): void;
  dismiss(notice: number): void;

  add(files: IncomingFile[]): Promise<void>;
  /** The folders that were remembered for Rescan. One replaces an earlier one of its name. */
  folders(): Promise<FileSystemDirectoryHandle[]>;
  rememberFolder(folder: FileSystemDirectoryHandle): Promise<Outcome>;
  setPaused(paused: boolean): void;
  /** Drops the files that are not read yet. */
  cancel(): Promise<void>;
  entries(): Entry[];
  remove(entries: string[]): Promise<Outcome>;
  undo(token: number, keepBoth?: boolean): Promise<Outcome>;
  /** Reads a failed file again, with a password if it is locked. */
  retry(entry: string, password?: string): Promise<Outcome>;
  /** A key that is present and undefined clears the fact. */
  correctFacts(documents: string[], facts: Partial<Facts>): Promise<Outcome>;
  correctColumns(document: string, table: number, roles: ColumnRoles): Promise<Outcome>;
  eraseEverything(): Promise<Outcome>;
  /** Checks every record, rebuilds derived ones that are missing or damaged, and names the files beyond repair. */
  verify(): Promise<Outcome<{ repaired: number; lost: string[] }>>;

  search(request: SearchRequest): Promise<SearchResults>;
  settings(): Settings;
  changeSettings(change: Partial<Settings>): Promise<Outcome>;
  previewFormat(pattern: string): Promise<FormatPreview>;

  entry(document: string): Entry | undefined;
  original(document: string): Promise<Outcome<Blob>>;
  /** `pixels` is the width to draw at. */
  drawPage(document: string, page: number, pixels: number, query: string): Promise<Outcome<DrawnPage>>;
  passages(document: string, from: number, count: number, query: string): Promise<MarkedPassage[]>;
  /** Ordinals of the document's passages that match the query, in order. */
  matchesIn(document: string, query: string): number[];
}
