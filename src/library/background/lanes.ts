/** Works through items in several lanes at once. When any work gives false, no further item is started. */
export async function inLanes<T>(
  lanes: number,
  items: Iterator<T> | AsyncIterator<T>,
  work: (item: T, lane: number) => Promise<boolean>,
): Promise<void> {
  let going = true;
  const run = async (lane: number): Promise<void> => {
    while (going) {
      const next = await items.next();
      if (next.done) return;
      if (!(await work(next.value, lane))) going = false;
    }
  };
  await Promise.all(Array.from({ length: lanes }, (_, lane) => run(lane)));
}
