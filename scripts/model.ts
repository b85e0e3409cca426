import { parseArgs } from 'node:util';
import { DEFAULT_MODEL } from '../src/embed/default-model.ts';
import { installDefault } from './model/default.ts';
import { MODELS } from './model/installed.ts';
import { folderSource, hubSource } from './model/source.ts';

const { model } = parseArgs({ options: { model: { type: 'string' } } }).values;
await installDefault(model ? folderSource(model) : hubSource(DEFAULT_MODEL.name), MODELS);
