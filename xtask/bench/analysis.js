// Times every `bench_*` export of examples/analysis_bench.rs, after its `prepare_*` if it has one.

import { readFileSync } from 'node:fs';
import { slowTab } from './browser.js';
import { cargo } from './cargo.js';
import { kB, median, ms, print } from './report.js';

const SEEDS = 15;
/** Milliseconds allowed to the slowest call, by a word in the job's name. */
const TIME_LIMITS = { slice: 50, chances: 16, hint: 100, computer: 100, review: 500 };
const MEMORY_LIMIT = 16 * 2 ** 20;

/** @param {import('./browser.js').Bench} bench */
export async function analysis({ browser }) {
  const wasm = compile();
  const exported = WebAssembly.Module.exports(new WebAssembly.Module(wasm)).map(({ name }) => name);
  const jobs = exported.filter((name) => name.startsWith('bench_')).map((name) => name.slice('bench_'.length));
  const { page } = await slowTab(await browser.newContext());
  const figures = (/** @type {number[]} */ times) => `${ms(median(times))}, at most ${ms(Math.max(...times))}`;
  let most = 0;
  for (const job of jobs) {
    const { cold, warm, memory } = await page.evaluate(timeInPage, {
      base64: wasm.toString('base64'),
      job,
      seeds: SEEDS,
    });
    const limit = Object.entries(TIME_LIMITS).find(([word]) => job.includes(word))?.[1];
    const line = `cold ${figures(cold)}; warm ${figures(warm)}; ${kB(memory)}`;
    print(job, line, limit ? [`within ${limit} ms`, Math.max(...cold, ...warm) <= limit] : undefined);
    most = Math.max(most, memory);
  }
  print('memory, at most', kB(most), ['under 16 MiB', most < MEMORY_LIMIT]);
  await page.context().close();
}

function compile() {
  const build = 'build --quiet --release --target wasm32-unknown-unknown --example analysis_bench';
  const messages = cargo(`${build} --message-format json-render-diagnostics`).toString().trim().split('\n');
  const files = messages.flatMap((line) => JSON.parse(line).filenames ?? []);
  return readFileSync(files.find((file) => file.endsWith('analysis_bench.wasm')));
}

/**
 * Cold is the first call of a new module, compiling included. Warm is a new seed on a used one.
 * @param {{ base64: string, job: string, seeds: number }} task
 */
async function timeInPage({ base64, job, seeds }) {
  const bytes = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
  // The library links the browser crates, but the analysis calls none of their imports.
  const refuse = () => {
    throw new Error('the analysis called the browser');
  };
  const imports = new Proxy({}, { get: () => new Proxy({}, { get: () => refuse }) });
  let memory = 0;

  async function fresh() {
    // The browser would reuse the code of identical bytes, so add a custom section of random ones.
    const unique = await new Blob([
      bytes,
      Uint8Array.of(0, 9, 0),
      crypto.getRandomValues(new Uint8Array(8)),
    ]).arrayBuffer();
    const { exports } = (await WebAssembly.instantiate(unique, imports)).instance;
    const functions = /** @type {Record<string, (seed: number) => number>} */ (exports);
    return (/** @type {number} */ seed) => {
      functions[`prepare_${job}`]?.(seed);
      const start = performance.now();
      functions[`bench_${job}`](seed);
      const time = performance.now() - start;
      memory = Math.max(memory, /** @type {WebAssembly.Memory} */ (exports.memory).buffer.byteLength);
      return time;
    };
  }

  const [cold, warm] = /** @type {number[][]} */ ([[], []]);
  const used = await fresh();
  used(0);
  for (let seed = 1; seed <= seeds; seed++) {
    cold.push((await fresh())(seed));
    warm.push(used(seed));
  }
  return { cold, warm, memory };
}
