import { useCallback, useEffect, useState } from 'react';

/**
 * What `probe` finds, or undefined while it looks. It looks again when `when` changes, and on request,
 * then with `instead` if that is given. `probe` must keep its identity between renders.
 */
export function useProbe<T>(
  probe: () => Promise<T>,
  when: unknown,
): [T | undefined, (instead?: () => Promise<T>) => Promise<void>] {
  const [found, setFound] = useState<{ value: T; when: unknown }>();
  useEffect(() => {
    let wanted = true;
    void probe().then((value) => wanted && setFound({ value, when }));
    return () => void (wanted = false);
  }, [probe, when]);
  const again = useCallback(
    async (instead = probe) => {
      setFound(undefined);
      setFound({ value: await instead(), when });
    },
    [probe, when],
  );
  return [found && found.when === when ? found.value : undefined, again];
}
