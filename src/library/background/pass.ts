import type { Store } from '../../store/store.ts';
import type { Status } from '../api.ts';
import type { Notices } from '../notices.ts';

/** What a pass of OCR or embedding works with. Each stores its results as it goes, so it may stop at any point. */
export interface Pass {
  store: Store;
  notices: Notices;
  /** True while files are being read, or the person has paused. */
  shouldYield(): boolean;
  report(work: Status['work']): void;
}
