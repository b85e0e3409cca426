import { MODEL } from '../embed/model.ts';
import { type PassageEmbedding, TOKEN_BYTES } from '../embed/types.ts';
import { type Database, put, type Put } from './database.ts';
import { type EmbeddingRecord, KEYS } from './records.ts';

export function embeddingRecord(textKey: number, embedding: PassageEmbedding): Put {
  return put(KEYS.embedding(textKey), { ...embedding, model: MODEL.id });
}

/** Undefined where the record is missing, damaged or another model's: vectors of two models never mix. */
export async function loadEmbeddings(
  database: Database,
  textKeys: number[],
): Promise<(PassageEmbedding | undefined)[]> {
  const records = await database.getMany(textKeys.map(KEYS.embedding));
  return records.map((record) => (isUsable(record) ? record : undefined));
}

function isUsable(record: Partial<EmbeddingRecord> | undefined): boolean {
  const { model, vector, tokens } = record ?? {};
  return (
    model === MODEL.id &&
    vector?.length === MODEL.dimensions &&
    tokens?.signs?.length === (tokens?.words?.length ?? NaN) * TOKEN_BYTES
  );
}
