import type { ColumnRoles, Facts } from '../passages/types.ts';
import type { Corrections } from '../store/records.ts';
import type { Saved, Store } from '../store/store.ts';

export function correctFacts(store: Store, documents: string[], facts: Partial<Facts>): Promise<Saved> {
  const typed: Corrections['facts'] = Object.fromEntries(
    Object.entries(facts).map(([name, value]) => [name, value ?? null]),
  );
  return correct(store, documents, (old) => ({ ...old, facts: { ...old.facts, ...typed } }));
}

/** The document is then outdated, and is derived again. */
export function correctColumns(store: Store, document: string, table: number, roles: ColumnRoles): Promise<Saved> {
  return correct(store, [document], (old) => ({ ...old, columns: { ...old.columns, [table]: roles } }));
}

function correct(store: Store, documents: string[], change: (old: Corrections) => Corrections): Promise<Saved> {
  return store.commit((holdings) => ({
    corrections: new Map(
      documents.filter((id) => holdings.find(id)).map((id) => [id, change(holdings.correctionsOf(id))]),
    ),
  }));
}
