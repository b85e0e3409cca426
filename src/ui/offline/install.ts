import { changeOffline } from './offline-state.ts';

/** Chromium's event, which no standard describes. */
interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** Keeps the browser's offer to install the app, so that a button can take it up. */
export function keepInstallOffer(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    const install = (): void => {
      // An offer can be used only once.
      changeOffline({ install: undefined });
      void (event as InstallPromptEvent).prompt();
    };
    changeOffline({ install });
  });
  addEventListener('appinstalled', () => {
    changeOffline({ install: undefined });
    // Chromium refuses persistent storage to a new site, and grants it to an installed app.
    void navigator.storage.persist();
  });
}
