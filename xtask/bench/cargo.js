import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/**
 * Runs Cargo in the checkout, and gives what it prints.
 * @param {string} command its arguments, none of which has a space in it
 * @param {NodeJS.ProcessEnv} variables
 */
export function cargo(command, variables = {}) {
  return execFileSync('cargo', command.split(' '), {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    env: { ...process.env, ...variables },
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
}
