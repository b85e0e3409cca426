import path from 'node:path';
import { findBrowser } from '../scripts/browser.ts';

export const ROOT = path.resolve(import.meta.dirname, '..');

/** The build under test. */
export const DIST = path.resolve(ROOT, process.env.STANDFINDER_DIST ?? 'dist');

/** Not the app's own port, so that tests can run beside `npm start`. */
export const PORT = Number(process.env.STANDFINDER_PORT ?? 4713);

export const LAUNCH_OPTIONS = { executablePath: findBrowser(), args: ['--disable-quic'] };

export const VIEWPORT = { width: 1440, height: 900 };
