import type { ParentNode } from 'domhandler';
import { LIMITS, checkExpansion, checkSize } from '../limits.ts';
import { attribute, descendants, parseMarkup } from '../markup.ts';
import { openZip } from '../zip.ts';

export interface Relation {
  id: string;
  /** The last word of the relation's type, which is the same in strict and transitional files. */
  type: string;
  path: string;
}

/** The parts of an Office Open XML or OpenDocument file. A part that is absent reads as empty. */
export interface Package {
  paths: string[];
  text(path: string): Promise<string>;
  xml(path: string): Promise<ParentNode>;
  related(path: string): Promise<Relation[]>;
  /** Unpacks every part and checks its size and checksum, for a parser that would take both on trust. */
  verify(): Promise<void>;
}

export async function openPackage(bytes: Uint8Array): Promise<Package> {
  const entries = await openZip(bytes);
  const parts = new Map(entries.map((entry) => [entry.path.toLowerCase(), entry]));
  const sizeOf = (chosen: typeof entries): number => chosen.reduce((sum, { size }) => sum + size, 0);
  checkExpansion(bytes.length, sizeOf(entries));
  checkSize(sizeOf(entries.filter(({ path }) => path.endsWith('.xml'))), LIMITS.textBytes);

  async function text(path: string): Promise<string> {
    return new TextDecoder().decode(await parts.get(path.toLowerCase())?.read());
  }
  async function xml(path: string): Promise<ParentNode> {
    return parseMarkup(await text(path), 'xml');
  }
  async function related(path: string): Promise<Relation[]> {
    const relations = descendants(await xml(path.replace(/[^/]*$/, '_rels/$&.rels')), 'Relationship');
    return relations
      .filter((relation) => attribute(relation, 'TargetMode') !== 'External')
      .map(({ attribs: { Id = '', Type = '', Target = '' } }) => ({
        id: Id,
        type: Type.slice(Type.lastIndexOf('/') + 1),
        path: decodeURI(new URL(Target, `file:///${path}`).pathname.slice(1)),
      }));
  }
  async function verify(): Promise<void> {
    for (const entry of entries) await entry.read();
  }
  return { paths: [...parts.keys()], text, xml, related, verify };
}

/** The path of an Office Open XML file's document, workbook or presentation. */
export async function mainPart(file: Package): Promise<string> {
  return (await file.related('')).find(({ type }) => type === 'officeDocument')?.path ?? '';
}
