// Lets steps that are written in English drive a page in another language, so that every tour is written once.
// A locator's text is looked up among the English messages, and becomes a pattern for their translations.

const tokens = (text) => text.toLowerCase().match(/\{\w+\}|[\p{L}\d’]+|\S/gu) ?? [];
const escaped = (text) => text.replace(/[.*+?^${}()|[\]\\/]/g, '\\$&').replace(/\s+/g, '\\s+');

/**
 * How `text` lies along a message from its start: how many words and signs agree, and what fills each argument.
 * Unless it must be whole, the text may stop short, or run on after a sentence.
 */
function align(text, message, isWhole, fit = { words: 0, signs: 0, values: {} }) {
  if (text.length === 0) return isWhole && message.length > 0 ? [] : [fit];
  if (message.length === 0) return !isWhole && fit.hasEnded ? [fit] : [];
  const [next, ...later] = message;
  if (!/^\{\w/.test(next)) {
    const kind = /\p{L}/u.test(next) ? 'words' : 'signs';
    const further = { ...fit, [kind]: fit[kind] + 1, hasEnded: /[.!?]/.test(next) };
    return next === text[0] ? align(text.slice(1), later, isWhole, further) : [];
  }
  return text.flatMap((_, at) => {
    const values = { ...fit.values, [next]: text.slice(0, at + 1).join(' ') };
    return align(text.slice(at + 1), later, isWhole, { ...fit, values, hasEnded: false });
  });
}

/** Patterns for the translations of the messages that agree with the most words of `text`. */
function translations({ messages, places }, text, isWhole) {
  const fits = messages.flatMap(({ english, own }) =>
    english.map(tokens).flatMap((message) => {
      const starts = isWhole ? [0] : [...message.keys()];
      return starts.flatMap((at) => align(tokens(text), message.slice(at), isWhole)).map((fit) => ({ ...fit, own }));
    }),
  );
  // An argument may be a message too, as "Your friend" is in "{name} did better."
  const known = new Set(messages.map(({ english }) => tokens(english[0]).join(' ')));
  const nested = (values) => Object.values(values).filter((value) => known.has(value)).flatMap(tokens).length;
  const score = ({ words, signs, values }) => words && words + (isWhole ? 0 : nested(values)) + signs / 10;
  const most = Math.max(1, ...fits.map(score));
  const argument = (value = '') => {
    if (/^\d+$/.test(value)) return `(?<!\\d)${value}(?!\\d)`;
    const names = isWhole && places.find(([english]) => tokens(english).join(' ') === value);
    return names ? `(?:${names.map(escaped).join('|')})` : '.*';
  };
  return fits.filter((fit) => score(fit) === most).flatMap(({ own, values }) =>
    own.filter(Boolean).map((form) => form.split(/(\{\w+\})/).map((part, at) => (at % 2 ? argument(values[part]) : escaped(part))).join('')),
  );
}

function interpreted(language, text, isWhole) {
  if (typeof text !== 'string' || !/\p{L}/u.test(text)) return text;
  const places = language.places.filter(([english]) => (isWhole ? english === text : english.includes(text)));
  // Classic's choices have their numbers before them.
  const [, number, rest] = text.match(/^(\d )?(.*)/s);
  const numbered = number ? translations(language, rest, true).map((pattern) => number + pattern) : [];
  const patterns = [escaped(text), ...places.map(([, own]) => escaped(own)), ...translations(language, text, isWhole), ...numbered];
  const any = [...new Set(patterns)].join('|');
  return new RegExp(isWhole ? `^\\s*(?:${any})\\s*$` : any);
}

/** @type {WeakMap<object, object>} by page */
const languages = new WeakMap();
const taught = new WeakSet();

/** Playwright has no hook for a locator's text, so its methods are wrapped. Other pages are not affected. */
function teach(prototype, pageOf) {
  if (taught.has(prototype)) return;
  taught.add(prototype);
  const wrap = (method, call) => {
    const original = prototype[method];
    prototype[method] = function (...given) {
      const language = languages.get(pageOf(this));
      const run = (...changed) => original.apply(this, changed);
      return language ? call.call(this, run, (text, isWhole) => interpreted(language, text, isWhole), ...given) : run(...given);
    };
  };
  wrap('getByRole', (run, say, role, options) => run(role, { ...options, name: say(options?.name, options?.exact) }));
  for (const method of ['getByText', 'getByLabel']) wrap(method, (run, say, text, options) => run(say(text, options?.exact)));
  if (!prototype.filter) return;
  wrap('filter', (run, say, options) => run({ ...options, hasText: say(options?.hasText) }));
  wrap('selectOption', async function (run, say, choice) {
    const label = typeof choice === 'string' ? undefined : choice.label;
    return run(label ? { label: await this.locator('option', { hasText: say(label, true) }).textContent() } : choice);
  });
}

/** From now on, this page's locators take English, and find `language`. */
export function interpret(page, language) {
  languages.set(page, language);
  teach(Object.getPrototypeOf(page), (own) => own);
  teach(Object.getPrototypeOf(page.locator('html')), (locator) => locator.page());
}
