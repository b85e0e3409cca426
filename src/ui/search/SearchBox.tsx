import { Search, X } from 'lucide-react';
import type { KeyboardEvent, ReactElement } from 'react';
import { IconButton } from '../parts/Button.tsx';
import { goToSearch, routeStore, typeQuery } from '../route.ts';
import { useStoreValue } from '../store.ts';
import { focusSearchBox, SEARCH_BOX_ID, stopsIn } from './focus.ts';
import { rememberSearch } from './recent-searches.ts';

function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
  // These keys belong to the input method while it composes.
  if (event.nativeEvent.isComposing || (event.key !== 'ArrowDown' && event.key !== 'Enter')) return;
  event.preventDefault();
  rememberSearch(event.currentTarget.value);
  stopsIn(document)[0]?.focus();
}

function clear(): void {
  goToSearch('');
  focusSearchBox();
}

export function SearchBox(): ReactElement {
  const query = useStoreValue(routeStore, (route) => route.query);
  return (
    <div className="search-box" role="search">
      <Search aria-hidden />
      <input
        id={SEARCH_BOX_ID}
        type="search"
        aria-label="Search"
        placeholder="A stand, a company or a question"
        autoFocus
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
        value={query}
        onChange={({ target }) => typeQuery(target.value)}
        onKeyDown={onKeyDown}
      />
      {query ? (
        <IconButton icon={X} label="Clear the search" tabIndex={-1} onClick={clear} />
      ) : (
        <kbd aria-hidden>/</kbd>
      )}
    </div>
  );
}
