import type { PassageRef } from '../../index/passage-index.ts';
import { hasVector, setVector } from '../../index/vectors.ts';
import type { Holdings } from '../../store/holdings.ts';
import type { Volume } from '../../store/volumes.ts';

/** The passages that lack a vector, by text key: boilerplate is many passages and one key. */
export type Vacancies = Map<number, PassageRef[]>;

export const isComplete = ({ part }: Volume): boolean => part.vectors.filled === part.segment.textKeys.length;

/** Prose comes first and lists last, since meaning adds least to a row. */
export function findVacancies(holdings: Holdings, volumes: readonly Volume[]): Vacancies {
  const vacancies: Vacancies = new Map();
  const documents = volumes
    .flatMap((volume) => (isComplete(volume) ? [] : volume.documents))
    .filter(({ passages }) => passages > 0);
  for (const { id, passages } of documents.sort((a, b) => a.rows / a.passages - b.rows / b.passages)) {
    const found = holdings.find(id);
    for (let ordinal = 0; found && ordinal < passages; ordinal++) {
      const { segment, vectors } = found.volume.part;
      if (hasVector(vectors, found.start + ordinal)) continue;
      const key = segment.textKeys[found.start + ordinal];
      const refs = vacancies.get(key) ?? [];
      refs.push({ document: id, ordinal });
      vacancies.set(key, refs);
    }
  }
  return vacancies;
}

/** Undefined when the passage has been removed, or its document derived again with other text there. */
export function locate(
  holdings: Holdings,
  { document, ordinal }: PassageRef,
  key: number,
): [Volume, number] | undefined {
  const found = holdings.find(document);
  const isThere =
    found && ordinal < found.record.passages && found.volume.part.segment.textKeys[found.start + ordinal] === key;
  return isThere ? [found.volume, found.start + ordinal] : undefined;
}

export function fill(holdings: Holdings, vacancies: Vacancies, key: number, vector: Int8Array): void {
  for (const ref of vacancies.get(key) ?? []) {
    const [volume, position = 0] = locate(holdings, ref, key) ?? [];
    if (volume) setVector(volume.part.vectors, position, vector);
  }
}
