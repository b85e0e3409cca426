import { expose } from 'comlink';
import { createReader } from '../src/library/reading/reader.ts';

expose(createReader());
