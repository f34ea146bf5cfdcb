import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/**
 * Runs Cargo in the checkout, and gives what it prints.
 * @param {string} command its arguments, none of which has a space in it
 */
export function cargo(command) {
  return execFileSync('cargo', command.split(' '), {
    cwd: fileURLToPath(new URL('../..', import.meta.url)),
    stdio: ['ignore', 'pipe', 'inherit'],
    maxBuffer: Infinity,
  });
}
