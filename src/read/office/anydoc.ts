import init, { toDocument, type Block as Source, type Inline, type List } from '@firecrawl/anydoc-wasm';
import wasmUrl from '@firecrawl/anydoc-wasm/anydoc_wasm_bg.wasm?url';
import { paragraph, styledParagraph } from '../blocks.ts';
import { Unreadable, loaded } from '../failure.ts';
import { layOut } from '../grid.ts';
import { printNumber } from '../numbers.ts';
import type { Block } from '../types.ts';

/** The main text and the footnotes of a DOC or RTF file. This is the only user of anydoc. */
export async function convert(bytes: Uint8Array, format: 'doc' | 'rtf'): Promise<{ body: Block[]; notes: Block[][] }> {
  await loaded(init({ module_or_path: wasmUrl }));
  try {
    const { blocks, notes } = toDocument(bytes, format);
    return { body: blocksOf(blocks), notes: notes.map((note) => blocksOf(note.blocks)) };
  } catch (error) {
    const code = error instanceof Error && 'code' in error && error.code;
    if (code === 'resourceLimit') throw new Unreadable('limit', 'This file is nested too deeply to read safely.');
    throw error;
  }
}

function blocksOf(sources: Source[] = [], marker = ''): Block[] {
  return sources.flatMap((source, index) => {
    if (source.list) return listOf(source.list);
    if (source.blocks) return blocksOf(source.blocks);
    if (source.text) return paragraph(source.text);
    if (source.table) {
      const origins = source.table.grid.map((row) => row.flatMap(({ cell }) => cell ?? []));
      return layOut(
        origins.map((row) =>
          row.map((cell) => ({ blocks: blocksOf(cell.blocks), columns: cell.colSpan, rows: cell.rowSpan })),
        ),
      );
    }
    const text = inlineText(source.content);
    return /[\p{L}\p{N}]/u.test(text) ? styledParagraph(index === 0 ? `${marker} ${text}` : text, source.level) : [];
  });
}

function listOf({ items, marker, start }: List): Block[] {
  return items.flatMap(({ blocks, markerLabel }, index) => {
    const label = markerLabel ?? (marker === 'bullet' ? '' : `${printNumber(start + index, marker)}.`);
    return blocksOf(blocks, /[\p{L}\p{N}]/u.test(label) ? label : '');
  });
}

function inlineText(inlines: Inline[] = []): string {
  return inlines
    .map(({ kind, text, content }) => (kind === 'lineBreak' ? ' ' : (text ?? inlineText(content))))
    .join('');
}
