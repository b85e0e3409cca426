import { useEffect, type ComponentType, type ReactNode } from 'react';
import { createStore, useStore } from '../store.ts';

/**
 * A component whose code loads when it is first rendered. React's own `lazy` holds a suspended component back for
 * 300 ms, which is far longer than the offline cache takes.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const loaded = createStore<{ Component?: ComponentType<Props>; error?: unknown }>({});
  return function OnDemand(props: Props): ReactNode {
    const { Component, error } = useStore(loaded);
    useEffect(() => {
      if (Component) return;
      load().then(
        (component) => loaded.set({ Component: component }),
        (failure: unknown) => loaded.set({ error: failure }),
      );
    }, [Component]);
    if (error) throw error;
    return Component && <Component {...props} />;
  };
}
