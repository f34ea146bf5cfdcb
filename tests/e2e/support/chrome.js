import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));

/** How to start the browser that `cargo xtask` found, with none of its own traffic. */
export const launchOptions = {
  executablePath: process.env.CHROME ?? onPath.find(existsSync),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};
