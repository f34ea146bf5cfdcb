// Lighthouse's mobile audit.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import audit from 'lighthouse';
import { DAILY, newProfile } from './browser.js';
import { print } from './report.js';

const GOALS = { performance: 98, accessibility: 100, 'best-practices': 100, seo: 100 };

/** @param {import('./browser.js').Bench} bench */
export async function lighthouse({ url }) {
  for (const route of ['#/', DAILY]) {
    const profile = newProfile();
    const context = await profile.open('--remote-debugging-port=0');
    const port = parseInt(readFileSync(join(profile.folder, 'DevToolsActivePort'), 'utf8'));
    const report = (await audit(url + route, { port, onlyCategories: Object.keys(GOALS) }))?.lhr;
    await context.close();
    if (!report || report.runtimeError) throw new Error(`Lighthouse failed: ${report?.runtimeError?.message}`);

    for (const [category, goal] of Object.entries(GOALS)) {
      const { score, auditRefs } = report.categories[category];
      const points = Math.round(100 * (score ?? 0));
      print(`${route} ${category}`, points, [`at least ${goal}`, points >= goal]);
      const lost = auditRefs.filter(({ id, weight }) => weight && report.audits[id].score !== 1);
      if (points < goal) for (const { id } of lost) print('', `${id} ${report.audits[id].displayValue ?? ''}`);
    }
  }
}
