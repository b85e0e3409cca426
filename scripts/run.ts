import { spawnSync } from 'node:child_process';

/** Runs another of these scripts. If it fails it has said why, and this process ends too. */
export function runScript(script: string, args: string[] = []): void {
  const { status } = spawnSync(process.execPath, ['--import', 'tsx', script, ...args], { stdio: 'inherit' });
  if (status !== 0) process.exit(status ?? 1);
}
