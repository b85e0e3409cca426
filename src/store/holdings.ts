import { MODEL } from '../embed/model.ts';
import { PassageIndex } from '../index/passage-index.ts';
import type { Facts } from '../passages/types.ts';
import { Catalogue } from './catalogue.ts';
import type { Corrections, DocumentRecord } from './records.ts';
import type { Volume } from './volumes.ts';

/** Where a document is in the index: its passages are the volume's positions from `start`. */
export interface Located {
  record: DocumentRecord;
  volume: Volume;
  start: number;
}

export const NO_CORRECTIONS: Corrections = { facts: {}, columns: {} };

export function correctedFacts(facts: Facts, corrections: Corrections['facts']): Facts {
  const { show, year, type } = { ...facts, ...corrections };
  return { show: show ?? undefined, year: year ?? undefined, type: type ?? 'other' };
}

/** What one tab keeps in memory of the store. It holds no passage text. */
export class Holdings {
  catalogue = new Catalogue();
  corrections = new Map<string, Corrections>();
  user = new Map<string, unknown>();
  index = new PassageIndex(MODEL.dimensions, []);
  volumes: readonly Volume[] = [];
  /** Stored segments that cannot be used. The next commit deletes them. */
  obsolete: string[] = [];
  /** Contents whose entries, corrections or derivation have changed since the rebuilder last looked. */
  touched = new Set<string>();
  readonly #documents = new Map<string, Located>();

  find(document: string): Located | undefined {
    return this.#documents.get(document);
  }

  documents(): DocumentRecord[] {
    return this.volumes.flatMap(({ documents }) => documents);
  }

  correctionsOf(document: string): Corrections {
    return this.corrections.get(document) ?? NO_CORRECTIONS;
  }

  facts({ id, facts }: DocumentRecord): Facts {
    return correctedFacts(facts, this.correctionsOf(id).facts);
  }

  textKeys(document: string): Float64Array {
    const found = this.find(document);
    return (
      found?.volume.part.segment.textKeys.slice(found.start, found.start + found.record.passages) ?? new Float64Array()
    );
  }

  /** Of the given text keys, those that no passage has. */
  unused(textKeys: Iterable<number>): Set<number> {
    const unused = new Set(textKeys);
    for (const { part } of this.volumes) for (const key of part.segment.textKeys) unused.delete(key);
    return unused;
  }

  get embedded(): number {
    return this.volumes.reduce((sum, { part }) => sum + part.vectors.filled, 0);
  }

  replaceVolumes(old: readonly Volume[], next: readonly Volume[]): void {
    if (old.length + next.length === 0) return;
    for (const { documents } of old) for (const { id } of documents) this.#documents.delete(id);
    for (const volume of next) {
      const records = new Map(volume.documents.map((record) => [record.id, record]));
      let start = 0;
      for (const { id, passages } of volume.part.segment.documents) {
        const record = records.get(id);
        if (record) this.#documents.set(id, { record, volume, start });
        start += passages;
      }
    }
    const [oldParts, nextParts] = [old, next].map((volumes) => volumes.map(({ part }) => part));
    // On opening, loading whole parts is far quicker than inserting their passages.
    if (this.volumes.length === 0) this.index = new PassageIndex(MODEL.dimensions, nextParts);
    else this.index.replace(oldParts, nextParts);
    this.volumes = [...this.volumes.filter((volume) => !old.includes(volume)), ...next];
  }
}
