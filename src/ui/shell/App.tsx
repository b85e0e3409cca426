import { EyeOff } from 'lucide-react';
import { useLayoutEffect, useState, type ComponentType, type ReactElement } from 'react';
import { DropZone } from '../importing/DropZone.tsx';
import { useStatusOf } from '../library-context.ts';
import { closeSource, openedStore } from '../opened-source.ts';
import { PackDialogs } from '../pack/PackDialogs.tsx';
import { Button } from '../parts/Button.tsx';
import { Callout, EmptyState } from '../parts/Feedback.tsx';
import { onDemand } from '../parts/on-demand.tsx';
import { customerViewStore, themeStore } from '../preferences.ts';
import { routeStore, type ScreenName } from '../route.ts';
import { SearchScreen } from '../search/SearchScreen.tsx';
import { useStore, useStoreValue } from '../store.ts';
import { Boundary } from './Boundary.tsx';
import { Header } from './Header.tsx';
import { Notices } from './Notices.tsx';
import { StatusBar } from './StatusBar.tsx';
import { useShortcuts } from './use-shortcuts.ts';
import './shell.css';

const Viewer = onDemand(async () => (await import('../viewer/Viewer.tsx')).Viewer);
const Help = onDemand(async () => (await import('./Help.tsx')).Help);

const SCREEN_COMPONENTS: Record<ScreenName, ComponentType> = {
  search: SearchScreen,
  library: onDemand(async () => (await import('../library/LibraryScreen.tsx')).LibraryScreen),
  ready: onDemand(async () => (await import('../ready/ReadyScreen.tsx')).ReadyScreen),
  evaluation: onDemand(async () => (await import('../evaluation/Evaluation.tsx')).Evaluation),
  settings: onDemand(async () => (await import('../settings/SettingsScreen.tsx')).SettingsScreen),
};

function Withheld(): ReactElement {
  return (
    <EmptyState
      whole
      icon={EyeOff}
      title="Hidden in customer view"
      action={<Button onClick={() => customerViewStore.set(false)}>Leave customer view</Button>}
    >
      Only the search screen is shown while the laptop faces a customer.
    </EmptyState>
  );
}

export function App(): ReactElement {
  const screen = useStoreValue(routeStore, (route) => route.screen);
  const customerView = useStore(customerViewStore);
  const opened = useStore(openedStore);
  const theme = useStore(themeStore);
  const problem = useStatusOf((status) => status.problem);
  const [helping, setHelping] = useState(false);
  useShortcuts(setHelping);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  const Screen = customerView && screen !== 'search' ? Withheld : SCREEN_COMPONENTS[screen];
  return (
    <div className="shell" data-screen={screen} data-customer-view={customerView}>
      <Header screen={screen} onHelp={() => setHelping(true)} />
      <main>
        {problem && <Callout tone="bad">{problem}</Callout>}
        {!customerView && <Notices />}
        <div className="panes">
          <div className="pane">
            <Boundary key={screen}>
              <Screen />
            </Boundary>
          </div>
          {opened && !customerView && (
            <div className="pane viewer-pane">
              <Boundary key={opened.source.document}>
                <Viewer source={opened.source} query={opened.query} onClose={closeSource} />
              </Boundary>
            </div>
          )}
        </div>
        <DropZone />
      </main>
      <StatusBar />
      <PackDialogs />
      <Boundary>{helping && <Help onClose={() => setHelping(false)} />}</Boundary>
    </div>
  );
}
