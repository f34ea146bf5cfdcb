// The next version of a built site, made without compiling again.

import { createHash } from 'node:crypto';

/** The name of a site's wasm file. */
export const wasmOf = (files) => [...files.keys()].find((name) => /^facedown-.*\.wasm$/.test(name));

const sha256 = (contents, encoding) => createHash('sha256').update(contents).digest(encoding);

/** What a build would write after a change to the Rust: other wasm, under another name, in another version. */
export function successorOf(files) {
  const [name, wasm] = [wasmOf(files), files.get(wasmOf(files))];
  // An empty custom section makes another module that does the same.
  const nextWasm = Buffer.concat([wasm, Buffer.from('\0\x05\x04next')]);
  const nextName = `facedown-${sha256(nextWasm, 'hex').slice(0, 12)}.wasm`;
  const [, version] = String(files.get('index.html')).match(/<data value="(\w+)"><\/data><\/body>/);

  const next = new Map(files).set(nextName, nextWasm);
  next.delete(name);
  for (const file of ['index.html', 'facedown.html', 'service-worker.js']) {
    const text = String(files.get(file))
      .replaceAll(name, nextName)
      .replace(sha256(wasm, 'base64'), sha256(nextWasm, 'base64'))
      .replace(version, sha256(version, 'hex').slice(0, 12));
    next.set(file, Buffer.from(text));
  }
  return next;
}
