import type { PdfPage } from './document.ts';
import { INVISIBLE } from './drawings.ts';
import { compose, type Matrix } from './matrix.ts';
import { readFloats, type Pdfium } from './pdfium.ts';

export interface Font {
  bold: boolean;
  /** Its characters are bullets, ticks and boxes, whatever letters they claim to be. */
  dingbats: boolean;
}

/** Characters that one operator drew, in one font, size and direction. */
export interface TextObject {
  font: Font;
  size: number;
  /** Clockwise on the displayed page, in whole degrees. */
  angle: number;
  /** From the page's coordinates to a frame where this text stands upright. */
  toFrame: Matrix;
  /** Without its spaces. */
  text: string;
}

/** A printed character, placed in its object's frame. */
export interface Glyph {
  text: string;
  left: number;
  right: number;
  baseline: number;
  object: TextObject;
  /** The spaces that the file puts before it. */
  spaces: number;
  /** PDFium thinks that a word starts here, though the file has no space. */
  hinted: boolean;
  /** Its font does not say which character it is, so `text` is a guess. */
  unmapped: boolean;
}

/** PDFium's stand-ins for a hyphen at the end of a line, and the soft hyphen, which is only ever drawn there. */
const HYPHENS = new Set([0x02, 0xad, 0xfffe]);

/** The page's characters in the order of drawing, without those that are cropped away. */
export function glyphsOf(page: PdfPage): Glyph[] {
  const { pdfium, bounds, toDisplay } = page;
  const { c, heap, out } = pdfium;
  const textPage = c.FPDFText_LoadPage(page.handle);
  const count = c.FPDFText_CountChars(textPage);
  const glyphs: Glyph[] = [];
  const fonts = new Map<number, Font>();
  let object: TextObject | undefined;
  let [handle, spaces, hinted] = [0, 0, false];

  // This loop runs for every character in the library: it allocates nothing but the glyph.
  for (let index = 0; index < count; index++) {
    const code = c.FPDFText_GetUnicode(textPage, index);
    const unmapped = c.FPDFText_HasUnicodeMapError(textPage, index) === 1;
    if (code === 32 || (!unmapped && isSpace(code)) || isDisguisedSpace(pdfium, textPage, index, code)) {
      if (c.FPDFText_IsGenerated(textPage, index)) hinted = true;
      else spaces++;
      continue;
    }
    if (code === 0x200b || code === 0xfeff) continue;
    const owner = c.FPDFText_GetTextObject(textPage, index);
    if (!object || owner !== handle) object = describe(page, textPage, index, (handle = owner), fonts);

    c.FPDFText_GetCharOrigin(textPage, index, out, out + 8);
    c.FPDFText_GetLooseCharBox(textPage, index, out + 16);
    const { HEAPF32, HEAPF64 } = heap;
    const x = HEAPF64[out / 8];
    const y = HEAPF64[out / 8 + 1];
    const centreX = (HEAPF32[out / 4 + 4] + HEAPF32[out / 4 + 6]) / 2;
    const centreY = (HEAPF32[out / 4 + 5] + HEAPF32[out / 4 + 7]) / 2;
    const shownX = toDisplay[0] * centreX + toDisplay[2] * centreY + toDisplay[4];
    const shownY = toDisplay[1] * centreX + toDisplay[3] * centreY + toDisplay[5];
    if (shownX >= 0 && shownX <= bounds.right && shownY >= 0 && shownY <= bounds.bottom && object.size > 0) {
      const frame = object.toFrame;
      const left = frame[0] * x + frame[2] * y + frame[4];
      const centre = frame[0] * centreX + frame[2] * centreY + frame[4];
      const baseline = frame[1] * x + frame[3] * y + frame[5];
      const text = HYPHENS.has(code) && !unmapped ? '-' : String.fromCodePoint(Math.min(code, 0x10ffff));
      object.text += text;
      glyphs.push({ text, left, right: Math.max(left, 2 * centre - left), baseline, object, spaces, hinted, unmapped });
    }
    spaces = 0;
    hinted = false;
  }
  c.FPDFText_ClosePage(textPage);
  return glyphs;
}

function isSpace(code: number): boolean {
  if (code < 0xa0) return code === 9 || code === 10 || code === 13;
  return code === 0xa0 || (code >= 0x2000 && code <= 0x200a) || code === 0x202f || code === 0x3000 || code === 0xf020;
}

/** PDFs printed on a Mac often call their spaces "!" or "#". Such a mark has no ink, though its text is meant to be seen. */
function isDisguisedSpace({ c, heap, out }: Pdfium, textPage: number, index: number, code: number): boolean {
  if (code < 0x21 || code > 0x2b) return false;
  c.FPDFText_GetCharBox(textPage, index, out, out + 8, out + 16, out + 24);
  const inkless = heap.HEAPF64[out / 8 + 3] - heap.HEAPF64[out / 8 + 2] < 0.05;
  return inkless && c.FPDFTextObj_GetTextRenderMode(c.FPDFText_GetTextObject(textPage, index)) !== INVISIBLE;
}

function describe(
  page: PdfPage,
  textPage: number,
  index: number,
  handle: number,
  fonts: Map<number, Font>,
): TextObject {
  const { pdfium, toDisplay } = page;
  const { c, out } = pdfium;
  c.FPDFText_GetMatrix(textPage, index, out);
  const [a, b, skewX, skewY] = compose(readFloats(pdfium, 6), toDisplay);
  const fontSize = c.FPDFText_GetFontSize(textPage, index);
  const angle = angleOf(a * Math.sign(fontSize), b * Math.sign(fontSize));
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const toFrame = angle === 0 ? toDisplay : compose(toDisplay, [cos, -sin, sin, cos, 0, 0]);

  // A Type 3 font may be drawn at any scale, whatever size it claims.
  c.FPDFText_GetLooseCharBox(textPage, index, out);
  const [left, top, right, bottom] = readFloats(pdfium, 4);
  const drawn = Math.max(right - left, top - bottom);
  const claimed = Math.abs((fontSize * (a * skewY - b * skewX)) / Math.hypot(a, b));
  const size = drawn > 4 * claimed ? drawn : claimed;

  const fontHandle = c.FPDFTextObj_GetFont(handle);
  const font = fonts.get(fontHandle) ?? describeFont(pdfium, fontHandle);
  fonts.set(fontHandle, font);
  return { font, size, angle, toFrame, text: '' };
}

/** The text layer of a crooked scan is a little off the square, by a different amount on each line. */
function angleOf(x: number, y: number): number {
  const degrees = (Math.atan2(y, x) * 180) / Math.PI + 360;
  const square = Math.round(degrees / 90) * 90;
  return (Math.abs(degrees - square) < 4 ? square : Math.round(degrees)) % 360;
}

/** By name: the weight that PDFium gives is worked out from a stem width that most programs make up. */
function describeFont({ c, heap, out }: Pdfium, font: number): Font {
  const length = c.FPDFFont_GetBaseFontName(font, out, 256);
  const name = length > 0 && length <= 256 ? heap.UTF8ToString(out) : '';
  return {
    bold: /bold|black|heavy|demi|-(bd|medi)(it|ital)?$|cmbx|sfbx/i.test(name),
    dingbats: /wingdings|webdings/i.test(name),
  };
}
