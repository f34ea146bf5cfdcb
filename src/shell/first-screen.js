// Shows the captured Home, in the player's language, until the app runs.

'use strict';
{
  const english = /** @type {HTMLElement} */ (document.getElementById('first-screen'));
  const copy = [...document.querySelectorAll('template')].find(({ lang }) => lang === document.documentElement.lang);
  const home = copy?.content.firstElementChild ?? english;
  english.remove();
  home.classList.add('is-chosen');

  const follow = () => (isHome() && window.canRunFacedown && !hasPlayed() ? document.body.append(home) : home.remove());
  follow();
  addEventListener('hashchange', follow);

  // This comes in the task that drew the app, so no frame shows both, or neither.
  addEventListener('facedown:started', () => {
    removeEventListener('hashchange', follow);
    if (!home.isConnected) return;
    const [focused, scrolled] = [linksOf(home).findIndex((link) => link === document.activeElement), scrollY];
    home.remove();
    scrollTo(0, scrolled);
    linksOf(document.body)[focused]?.focus({ preventScroll: true });
  });

  function isHome() {
    return ['', '#/'].includes(location.hash);
  }

  /** @param {Element} parent */
  function linksOf(parent) {
    return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll('main a')]);
  }

  /** The capture would offer such a player a board that they may have finished. */
  function hasPlayed() {
    try {
      return Object.keys(localStorage).some((key) => /^facedown2?:game:/.test(key));
    } catch {
      // Blocked storage holds no game.
      return false;
    }
  }
}
