import { useEffect } from 'react';
import { statusStore } from '../library-context.ts';
import { closeSource, openedStore } from '../opened-source.ts';
import { customerViewStore } from '../preferences.ts';
import { focusSearchBox } from '../search/focus.ts';
import { undoNotice } from './undo.ts';

function undoLast(): void | false {
  const notice = statusStore.get().notices.at(-1);
  // Customer view shows no notices, so nobody would see what changed.
  return notice?.undo === undefined || customerViewStore.get() ? false : void undoNotice(notice);
}

/** The keys that work on every screen. */
export function useShortcuts(setHelping: (helping: boolean) => void): void {
  useEffect(() => {
    function act({ key, ctrlKey, metaKey, repeat, target }: KeyboardEvent): void | false {
      // A function key types nothing, so it works in the search box and in dialogs.
      if (key === 'F2') return repeat ? false : customerViewStore.set(!customerViewStore.get());
      if (!(target instanceof Element) || target.closest('dialog')) return false;
      if (key === 'k' && (ctrlKey || metaKey)) return focusSearchBox();
      if (key === 'Escape' && openedStore.get()) return closeSource();
      const typing = target.matches('input:not([type=checkbox], [type=file]), textarea, select');
      if (key === 'z' && (ctrlKey || metaKey)) return !typing && !repeat && undoLast();
      // No search begins with these, and the empty search box is where the focus rests.
      if (typing && !target.matches('[type=search]:placeholder-shown')) return false;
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
