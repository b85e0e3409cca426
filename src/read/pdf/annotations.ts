import { tidy } from '../blocks.ts';
import { onOneLine, overlapAcross, widthOf } from '../layout/geometry.ts';
import type { Rect, Run } from '../layout/types.ts';
import type { PdfPage } from './document.ts';
import { mapRect } from './matrix.ts';
import { readFloats, readString } from './pdfium.ts';

const SUBTYPE = { link: 2, popup: 16, widget: 20 };
const FIELD = { checkBox: 2, radioButton: 3, comboBox: 4, listBox: 5, text: 6 };
const HIDDEN = 2;
const PASSWORD_FIELD = 1 << 13;

/** Text that lies over the page and not in it: a comment, or an answer in a form. */
export interface Overlay extends Rect {
  part: 'form' | 'annotation';
  /** With its label, for an answer. */
  text: string;
  /** The part of the text that belongs in the rectangle. */
  shown: string;
}

/** `runs` gives the page's printed text, among which a field's label is found. */
export function overlaysOf(page: PdfPage, runs: () => Run[]): Overlay[] {
  const { pdfium, handle, toDisplay } = page;
  const { c, wrapped, out } = pdfium;
  const overlays: Overlay[] = [];
  for (let at = 0, count = c.FPDFPage_GetAnnotCount(handle); at < count; at++) {
    const annotation = c.FPDFPage_GetAnnot(handle, at);
    const subtype = c.FPDFAnnot_GetSubtype(annotation);
    if (subtype !== SUBTYPE.link && subtype !== SUBTYPE.popup && !(c.FPDFAnnot_GetFlags(annotation) & HIDDEN)) {
      c.FPDFAnnot_GetRect(annotation, out);
      const [left, top, right, bottom] = readFloats(pdfium, 4);
      const rect = mapRect(toDisplay, left, top, right, bottom);
      if (subtype === SUBTYPE.widget) {
        overlays.push(...answerOf(page, annotation, rect, runs));
      } else {
        const text = tidy(
          readString(pdfium, (...into) => wrapped.FPDFAnnot_GetStringValue(annotation, 'Contents', ...into)),
        );
        if (text) overlays.push({ ...rect, part: 'annotation', text, shown: text });
      }
    }
    c.FPDFPage_CloseAnnot(annotation);
  }
  return overlays;
}

function answerOf({ pdfium, form }: PdfPage, widget: number, rect: Rect, runs: () => Run[]): Overlay[] {
  const { c } = pdfium;
  const read = (get: typeof c.FPDFAnnot_GetFormFieldName): string =>
    tidy(readString(pdfium, (...into) => get(form, widget, ...into)));
  const name = (): string => read(c.FPDFAnnot_GetFormFieldAlternateName) || read(c.FPDFAnnot_GetFormFieldName);
  const type = c.FPDFAnnot_GetFormFieldType(form, widget);

  if (type === FIELD.checkBox || type === FIELD.radioButton) {
    if (!c.FPDFAnnot_IsChecked(form, widget)) return [];
    const [left, right] = [beside(rect, runs(), 'left'), beside(rect, runs(), 'right')];
    const nearer = left && right && overlapAcross(left, rect) > overlapAcross(right, rect) ? left : (right ?? left);
    return [{ ...rect, part: 'form', text: `☑ ${nearer?.text ?? name()}`, shown: '' }];
  }
  if (type !== FIELD.text && type !== FIELD.comboBox && type !== FIELD.listBox) return [];
  const value = read(c.FPDFAnnot_GetFormFieldValue);
  if (!value || c.FPDFAnnot_GetFormFieldFlags(form, widget) & PASSWORD_FIELD) return [];
  const [left, over] = [beside(rect, runs(), 'left'), above(rect, runs())];
  const label = left && (!over || rect.left - left.right < 4 * left.size || left.text.endsWith(':')) ? left : over;
  return [
    { ...rect, part: 'form', text: `${(label?.text ?? name()).replace(/[\s:.*]+$/, '')}: ${value}`, shown: value },
  ];
}

function beside(field: Rect, runs: Run[], side: 'left' | 'right'): Run | undefined {
  const onSide = (run: Run): boolean => (side === 'left' ? run.left < field.left - run.size : run.right > field.right);
  return runs
    .filter((run) => onOneLine(run, field) && onSide(run) && /\p{L}/u.test(run.text))
    .sort((a, b) => overlapAcross(b, field) - overlapAcross(a, field))[0];
}

function above(field: Rect, runs: Run[]): Run | undefined {
  return runs.find((run) => {
    const gap = (field.top - run.bottom) / run.size;
    return gap > -0.5 && gap < 1 && overlapAcross(run, field) > 0.5 * widthOf(run);
  });
}
