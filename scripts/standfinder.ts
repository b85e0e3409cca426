#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { runCommand } from './command.ts';

// The same path holds for this file and for its compiled copy in bin/.
await runCommand(process.argv.slice(2), fileURLToPath(new URL('../dist', import.meta.url)));
