// Settles this visit's language and asks for its file beside the wasm. It is in ES5, so that a browser which is too old
// can be told so in its own language.

(function () {
  /** After this the app starts in English, with a note, and goes on asking by itself. */
  var PATIENCE_MS = 4000;

  /**
   * Written in by `cargo xtask finish`: where each language's file is, and its notes by key.
   * @type {Record<string, Record<string, string> | undefined>}
   */
  var shipped = JSON.parse(/** @type {Element} */ (document.getElementById('languages')).textContent || '{}');
  var root = document.documentElement;

  /** @param {readonly string[]} tags */
  function firstShipped(tags) {
    var languages = tags.map(function (tag) {
      return tag.toLowerCase().split('-')[0];
    });
    return languages.filter(Object.prototype.hasOwnProperty, shipped)[0];
  }

  function chosen() {
    try {
      return (/ language=(\w+)/.exec(localStorage.getItem('facedown2:settings') || '') || []).slice(1);
      // eslint-disable-next-line no-unused-vars -- ES5 has no `catch` without a name.
    } catch (blocked) {
      return [];
    }
  }

  /** The page's notes follow its language, which the app may change. */
  function translateNotes() {
    Array.prototype.forEach.call(document.querySelectorAll('[data-message]'), function (note) {
      note.english = note.english || note.textContent;
      note.textContent = (shipped[root.lang] || {})[note.getAttribute('data-message')] || note.english;
    });
  }

  var browsers = firstShipped(navigator.languages || [navigator.language]) || 'en';
  root.setAttribute('data-browser-language', browsers);
  root.lang = firstShipped(chosen()) || browsers;
  addEventListener('DOMContentLoaded', translateNotes);
  new MutationObserver(translateNotes).observe(root, { attributeFilter: ['lang'] });

  window.languageWait = new Promise(function (resolve) {
    var file = (shipped[root.lang] || {}).file;
    if (!file) return resolve(undefined);
    setTimeout(resolve, PATIENCE_MS);
    fetch(file)
      .then(function (response) {
        return response.text();
      })
      .then(function (text) {
        window.languageFile = text;
      })
      .then(resolve, resolve);
  });
})();
