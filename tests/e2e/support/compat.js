// What some CSS or JavaScript uses that the oldest browsers lack, by MDN's data.

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse as parseScript } from 'acorn';
import { simple as walkScript } from 'acorn-walk';
import { parse as parseStyles, walk as walkStyles } from 'css-tree';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** The newest edition of the language that all of them can read. */
const ECMASCRIPT = 2022;

const list = readFileSync(new URL('../../../.browserslistrc', import.meta.url), 'utf8');

/** Versions by MDN's name for each browser. */
export const OLDEST = Object.fromEntries(
  [...list.matchAll(/^(\w+) >= (.+)$/gm)].map(([, name, version]) => [name.replace('ios_saf', 'safari_ios'), Number(version)]),
);

const UNIT_FAMILIES = { cq: 'container_query_length_units', dv: 'viewport_percentage_units_dynamic', sv: 'viewport_percentage_units_small', lv: 'viewport_percentage_units_large' };

/** Whether every one of the oldest browsers has a feature. The build adds the prefixes of CSS. */
function works(feature, prefixWillDo) {
  return Object.entries(OLDEST).every(([browser, oldest]) => {
    const by = (version) => parseFloat(String(version).replace('≤', '')) <= oldest;
    return [feature.__compat.support[browser] ?? []].flat().some(
      (way) => by(way.version_added) && !by(way.version_removed) && !way.flags && (prefixWillDo || !(way.prefix || way.alternative_name)),
    );
  });
}

/** Every feature in a part of the data, at any depth, by its own name. */
function byName(part, found = new Map()) {
  for (const [key, feature] of Object.entries(part)) {
    if (key === '__compat') continue;
    const name = key.replace(/_static$/, '');
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
    byName(feature, found);
  }
  return found;
}

/** Collects names. Where a name could mean several features, it is lacking only if they all are. */
function collector(prefixWillDo) {
  const lacking = new Set();
  const check = (name, ...candidates) => {
    const features = candidates.filter((feature) => feature?.__compat);
    if (features.length && !features.some((feature) => works(feature, prefixWillDo))) lacking.add(name);
  };
  return { lacking, check };
}

export function lackingInStyles(text) {
  const { lacking, check } = collector(true);
  const functions = byName(css.types);
  walkStyles(parseStyles(text, { parseCustomProperty: true }), function (node) {
    const { type, name, property, unit } = node;
    // What `@supports` asks for is not taken for granted.
    if (type === 'Atrule' && name === 'supports') return this.skip;
    if (type === 'Atrule') check(`@${name}`, css['at-rules'][name]);
    if (type === 'Feature') check(`(${name})`, css['at-rules'].media[name]);
    if (type === 'NestingSelector') check('&', css.selectors.nesting);
    if (type.startsWith('Pseudo')) check(`:${name}`, css.selectors[name]);
    if (type === 'Declaration') check(property, css.properties[property]);
    if (type === 'Dimension') check(unit, css.types.length[unit], css.types.length[UNIT_FAMILIES[unit.slice(0, 2)]]);
    if (type === 'Function') check(`${name}()`, ...(functions.get(name) ?? []));
    if (type === 'Identifier' && this.declaration) {
      check(`${this.declaration.property}: ${name}`, css.properties[this.declaration.property]?.[name]);
      if (name === 'from' && this.function) check('relative colours', css.types.color.rgb.relative_syntax);
    }
  });
  return [...lacking];
}

/** Throws at syntax that is too new. */
export function lackingInScript(text) {
  const { lacking, check } = collector(false);
  const globals = new Map(Object.entries({ ...api.Window, ...api, ...javascript.builtins }));
  const members = byName({ api, builtins: javascript.builtins });
  walkScript(parseScript(text, { ecmaVersion: ECMASCRIPT, sourceType: 'module' }), {
    Identifier: ({ name }) => /^[A-Z]/.test(name) && check(name, globals.get(name)),
    CallExpression: ({ callee }) => check(callee.name, globals.get(callee.name)),
    MemberExpression({ object, property: { name }, computed }) {
      if (computed) return;
      const owner = /^[A-Z]/.test(object.name) && globals.get(object.name);
      const known = owner && (owner[`${name}_static`] ?? owner[name]);
      if (known) check(`${object.name}.${name}`, known);
      else check(`.${name}`, ...(members.get(name) ?? []));
    },
  });
  return [...lacking];
}
