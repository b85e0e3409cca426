import { createContext } from 'react';

/** What the results on the screen were asked for, which may lag the search box by a keystroke. */
export const ResultsContext = createContext({ query: '', customerView: false });
