/** The passage that a view must bring into sight. */
export interface Target {
  document: string;
  query: string;
  ordinal: number;
  /** Rises with each step to a match, so that stepping to the same one again returns to it. */
  visit: number;
  /** How many the document has. */
  passages: number;
}

/** A file that is opened from the library, with no query, has no passage to point at. */
export const isSought = (target: Target, ordinal: number): boolean => target.query !== '' && ordinal === target.ordinal;
