import { create, type Orama } from '@orama/orama';

const SCHEMA = { text: 'string', embedding: 'vector[384]' } as const;

export type StockDatabase = Orama<typeof SCHEMA>;
export const SNAPSHOT = 'snapshot';
export const createStockDatabase = (): StockDatabase => create({ schema: SCHEMA });
