/** The heaps and buffers of the page and all its workers, after a collection. */
export async function megabytesInUse(): Promise<number> {
  const measuring = performance as unknown as { measureUserAgentSpecificMemory(): Promise<{ bytes: number }> };
  return (await measuring.measureUserAgentSpecificMemory()).bytes / 2 ** 20;
}
