// Lighthouse's mobile audit.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import audit from 'lighthouse';
import { DAILY, RUNS, newProfile } from './browser.js';
import { median, print } from './report.js';

const GOALS = { performance: 98, accessibility: 100, 'best-practices': 100, seo: 100 };

/** @param {import('./browser.js').Bench} bench */
export async function lighthouse({ url }) {
  for (const route of ['#/', DAILY]) {
    const reports = [];
    for (let run = 0; run < RUNS; run++) reports.push(await auditInNewProfile(url + route));

    for (const [category, goal] of Object.entries(GOALS)) {
      const scores = reports.map(({ categories }) => Math.round(100 * (categories[category].score ?? 0)));
      const points = median(scores);
      const figure = `${points} (${Math.min(...scores)} to ${Math.max(...scores)})`;
      print(`${route} ${category}`, figure, [`at least ${goal}`, points >= goal]);
      const { categories, audits } = reports[scores.indexOf(points)];
      const lost = categories[category].auditRefs.filter(({ id, weight }) => weight && audits[id].score !== 1);
      if (points < goal) for (const { id } of lost) print('', `${id} ${audits[id].displayValue ?? ''}`);
    }
  }
}

/** @param {string} url */
async function auditInNewProfile(url) {
  const profile = newProfile();
  const context = await profile.open('--remote-debugging-port=0');
  const port = parseInt(readFileSync(join(profile.folder, 'DevToolsActivePort'), 'utf8'));
  const report = (await audit(url, { port, onlyCategories: Object.keys(GOALS) }))?.lhr;
  await context.close();
  if (!report || report.runtimeError) throw new Error(`Lighthouse failed: ${report?.runtimeError?.message}`);
  return report;
}
