// A stand-in for GitHub Pages: a subpath, gzip, ten minutes of HTTP caching and real 404s.

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';

export const DIST = fileURLToPath(new URL('../../../dist', import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
};

/**
 * A folder's files, by their address within it.
 * @param {string} folder
 * @returns {Map<string, Buffer>}
 */
export function readSite(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => !name.startsWith('.') && statSync(join(folder, name)).isFile());
  return new Map(files.map((name) => [name.replaceAll(sep, '/'), readFileSync(join(folder, name))]));
}

/**
 * Serves a site on a free port of this computer.
 * @param {Map<string, Buffer>} files
 * @param {string} base the path that the site is under
 */
export async function serve(files = readSite(DIST), base = '/repo/') {
  let zipped = compress(files);
  /** @type {string[]} */
  const requested = [];
  const server = createServer((request, response) => {
    const [path] = (request.url ?? '').split('?');
    const name = path.startsWith(base) ? path.slice(base.length) || 'index.html' : '';
    requested.push(name);
    const gzip = request.headers['accept-encoding']?.includes('gzip');
    const body = (gzip ? zipped : files).get(name);
    if (!body) {
      response.writeHead(404, { 'Content-Type': 'text/plain' }).end('Not found');
      return;
    }
    response.writeHead(200, {
      'Content-Type': TYPES[extname(name)] ?? 'application/octet-stream',
      'Content-Length': body.length,
      'Cache-Control': 'max-age=600',
      ...(gzip && { 'Content-Encoding': 'gzip' }),
    });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', () => resolve(undefined)));
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

  return {
    url: `http://127.0.0.1:${port}${base}`,
    /** The name of each file that was asked for, in order. */
    requested,
    /** @param {Map<string, Buffer>} next */
    deploy(next) {
      [files, zipped] = [next, compress(next)];
    },
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

/**
 * Done beforehand, so that a benchmark times the browser and not this.
 * @param {Map<string, Buffer>} files
 */
function compress(files) {
  return new Map([...files].map(([name, body]) => [name, gzipSync(body)]));
}
