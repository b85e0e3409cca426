/** Splits items, in order, into runs of at most `count` items and `weight` in all. A heavier item goes alone. */
export function* batches<T>(
  items: Iterable<T>,
  limit: { count: number; weight?: number },
  weigh: (item: T) => number = () => 0,
): Generator<T[]> {
  let batch: T[] = [];
  let weight = 0;
  for (const item of items) {
    weight += weigh(item);
    if (batch.length === limit.count || (batch.length > 0 && weight > (limit.weight ?? Infinity))) {
      yield batch;
      [batch, weight] = [[], weigh(item)];
    }
    batch.push(item);
  }
  if (batch.length > 0) yield batch;
}
