import { useEffect, useEffectEvent } from 'react';

/** Binds keys for as long as the viewer is open, wherever the focus is, except in a text field or a dialog. */
export function useKeys(actions: Record<string, () => void>): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey, defaultPrevented } = event;
    const typing = target instanceof Element && target.closest('input, textarea, select, dialog');
    if (typing || defaultPrevented || ctrlKey || metaKey || altKey || !Object.hasOwn(actions, key)) return;
    event.preventDefault();
    actions[key]();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);
}
