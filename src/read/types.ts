/** Where a piece of text stands in its file. Numbers count from 1, as the person sees them. */
export interface Place {
  page?: number;
  slide?: number;
  sheet?: string;
  row?: number;
  /** Set for text outside the main flow. */
  part?: 'header' | 'footer' | 'footnote' | 'comment' | 'notes' | 'text box' | 'chart' | 'form' | 'annotation';
  /** The text was recognised from an image. */
  ocr?: true;
}

export interface HeadingBlock {
  kind: 'heading';
  level: number;
  text: string;
  place: Place;
}

/** A paragraph, list item or clause, starting with its printed number if it has one. */
export interface ParagraphBlock {
  kind: 'paragraph';
  text: string;
  place: Place;
}

/** Cells as printed. Title and header rows are ordinary rows here: telling them apart is not a reader's job. */
export interface TableBlock {
  kind: 'table';
  /** `number` is the row's true number in a sheet or delimited file. Empty rows are left out. */
  rows: { cells: string[]; number?: number }[];
  /** Given only where the format itself names the columns, as JSON keys do. */
  headings?: string[];
  /** Two cells a row that a dot leader joined: an exhibitor index, or a table of contents. */
  leaders?: true;
  place: Place;
}

export type Block = HeadingBlock | ParagraphBlock | TableBlock;

/** A word on a page as it is displayed. The box is in fractions of the page, from its top left corner. */
export interface PageWord {
  text: string;
  box: { x: number; y: number; width: number; height: number };
}

export interface Reading {
  blocks: Block[];
  /** The page count of a PDF, or 1 for an image: the files that the viewer draws. */
  pages?: number;
  /** Pages whose text is missing or garbage, which OCR must read. */
  scannedPages: number[];
  /** Whatever could not be read, in words for the person. */
  gaps: { page?: number; reason: string }[];
}

/** Why a file gave nothing. `message` is a sentence for the person. */
export interface ReadFailure {
  cause: 'locked' | 'unsupported' | 'damaged' | 'empty' | 'limit';
  message: string;
}

/** What OCR found on one page. */
export interface RecognisedPage {
  page: number;
  blocks: Block[];
  words: PageWord[];
}

/** A file inside an archive or attached to a mail, by its path inside its container. */
export type Member = { path: string } & ({ bytes: Uint8Array<ArrayBuffer> } | { failure: ReadFailure });
