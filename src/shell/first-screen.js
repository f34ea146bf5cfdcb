// On a first visit, shows the captured screen for the address until the app runs. See first-screens.html.

'use strict';
{
  const started = new AbortController();
  addEventListener('facedown:started', () => started.abort());
  // A busy page hears late of each address, so the event's own counts. The events that early-moves.js makes are for the app.
  addEventListener('hashchange', ({ isTrusted, newURL }) => isTrusted && draw(new URL(newURL).hash), { signal: started.signal });
  // Another tab has been quicker, and the player now has a save.
  addEventListener('storage', () => isNewcomer() || draw(location.hash), { signal: started.signal });
  draw(location.hash);

  /** @param {string} hash */
  function draw(hash) {
    // Whoever has chosen another language on Home is shown no more English.
    document.documentElement.lang = document.querySelector('select')?.value ?? document.documentElement.lang;
    document.getElementById('first-screen')?.remove();
    const today = new Date();
    const capture = window.canRunFacedown && isNewcomer() && captureFor(hash, today);
    if (!capture) return;
    document.title = capture.dataset.title ?? '';
    document.body.insertAdjacentHTML('beforeend', withDate(capture.innerHTML, today));
    document.getElementById('first-screen')?.setAttribute('data-hash', hash);
    listLanguages();
    /** @type {HTMLElement | null} */ (document.querySelector('[data-has-focus]'))?.focus({ preventScroll: true });
  }

  function listLanguages() {
    const shipped = JSON.parse(document.getElementById('languages')?.textContent || '{}');
    for (const [lang, { name }] of Object.entries(shipped)) {
      if (name) document.querySelector('select')?.add(Object.assign(new Option(name, lang), { lang }));
    }
  }

  /** The captures are of a fresh board, in English. With the worker in place, the app is as quick as they are. */
  function isNewcomer() {
    if (document.documentElement.lang !== 'en') return false;
    try {
      return !navigator.serviceWorker?.controller && !Object.keys(localStorage).some((key) => /^facedown2?:/.test(key));
    } catch {
      // Blocked storage holds no save.
      return true;
    }
  }

  /**
   * @param {string} hash
   * @param {Date} today
   */
  function captureFor(hash, today) {
    // A shared link to a daily board names its day.
    const route = hash.replace(withDate('/daily/{iso}', today), '/daily').replace(/^#?$/, '#/');
    return [...document.querySelectorAll('template')].find(
      ({ dataset }) => dataset.route === route && matchMedia(dataset.media ?? 'all').matches,
    );
  }

  /**
   * Fills slots such as `{day}` and `{month:January|February|…}`. `Intl` would take longer than the rest of the page.
   * @param {string} text
   * @param {Date} today
   */
  function withDate(text, today) {
    const [month, day, weekday] = [today.getMonth(), today.getDate(), today.getDay()];
    const iso = new Date(Date.UTC(today.getFullYear(), month, day)).toISOString().slice(0, 10);
    /** @type {Record<string, any>} */
    const values = { month, day, weekday, iso };
    return text.replace(/\{(month|day|weekday|iso)(?::(.*?))?\}/g, (_, slot, names) => (names ? names.split('|')[values[slot]] : values[slot]));
  }
}
