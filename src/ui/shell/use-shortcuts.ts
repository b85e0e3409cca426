import { useEffect } from 'react';
import { closeSource, openedStore } from '../opened-source.ts';
import { customerViewStore } from '../preferences.ts';
import { focusSearchBox } from '../search/focus.ts';

/** The keys that work on every screen. */
export function useShortcuts(setHelping: (helping: boolean) => void): void {
  useEffect(() => {
    function act({ key, ctrlKey, metaKey, repeat, target }: KeyboardEvent): void | false {
      // A function key types nothing, so it works in the search box and in dialogs.
      if (key === 'F2') return repeat ? false : customerViewStore.set(!customerViewStore.get());
      if (!(target instanceof Element) || target.closest('dialog')) return false;
      if (key === 'k' && (ctrlKey || metaKey)) return focusSearchBox();
      if (key === 'Escape' && openedStore.get()) return closeSource();
      if (target.matches('input:not([type=checkbox], [type=file]), textarea, select')) return false;
      if (key === '/') return focusSearchBox();
      if (key === '?') return setHelping(true);
      return false;
    }
    function onKeyDown(event: KeyboardEvent): void {
      if (!event.defaultPrevented && act(event) !== false) event.preventDefault();
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [setHelping]);
}
