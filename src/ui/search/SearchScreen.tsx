import { useEffect, useLayoutEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { useStatusOf } from '../library-context.ts';
import { Button } from '../parts/Button.tsx';
import { Callout } from '../parts/Feedback.tsx';
import { useStore } from '../store.ts';
import { moveFocus } from './focus.ts';
import { Home } from './home/Home.tsx';
import { Welcome } from './home/Welcome.tsx';
import { shownStore } from './live-search.ts';
import { rememberSearch } from './recent-searches.ts';
import { Results } from './Results.tsx';
import { SearchBox } from './SearchBox.tsx';
import './search.css';

/** Results that stay on the screen this long were read, and not just typed through. */
const READ_AFTER_MS = 2000;

function onKeyDown(event: KeyboardEvent): void {
  if (!event.altKey && moveFocus(event.target as HTMLElement, event.key)) event.preventDefault();
}

function Failed({ error }: { error: string }): ReactElement {
  return (
    <Callout tone="bad" action={<Button onClick={() => location.reload()}>Reload</Button>}>
      <strong>This search failed, so it does not tell you what is in the files.</strong>
      <p>{error}</p>
    </Callout>
  );
}

function Shown(): ReactElement {
  const { reply, busy } = useStore(shownStore);
  const opening = useStatusOf((status) => status.phase === 'opening');
  const empty = useStatusOf((status) => status.files === 0);
  const scroller = useRef<HTMLDivElement>(null);
  const isScrolled = useRef(false);
  const query = reply?.question.query ?? '';

  // Scrolling forces a layout, so it is done only where there is something to undo.
  useLayoutEffect(() => {
    if (isScrolled.current) scroller.current?.scrollTo(0, 0);
    isScrolled.current = false;
  }, [query]);
  useEffect(() => {
    const timer = setTimeout(() => rememberSearch(query), READ_AFTER_MS);
    return () => clearTimeout(timer);
  }, [query]);

  function content(): ReactElement | undefined {
    if (opening) return undefined;
    if (empty) return <Welcome />;
    if (!reply) return busy ? undefined : <Home />;
    if ('error' in reply) return <Failed error={reply.error} />;
    return <Results results={reply.results} customerView={reply.question.customerView} />;
  }

  return (
    <div
      ref={scroller}
      className="shown"
      data-query={query}
      aria-busy={busy}
      onKeyDown={onKeyDown}
      onScroll={() => (isScrolled.current = true)}
    >
      {content()}
    </div>
  );
}

export function SearchScreen(): ReactElement {
  return (
    <div className="search-screen">
      <h1 className="visually-hidden">Search the archive</h1>
      <SearchBox />
      <Shown />
    </div>
  );
}
