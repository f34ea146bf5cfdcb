// Shows the captured Home, in the player's language, until the app runs.

'use strict';
{
  const english = /** @type {HTMLElement} */ (document.getElementById('first-screen'));
  const copy = [...document.querySelectorAll('template')].find(({ lang }) => lang === document.documentElement.lang);
  const home = copy?.content.firstElementChild ?? english;
  english.remove();
  home.classList.add('is-chosen');

  const isWanted = window.canRunFacedown && !hasPlayed();
  const follow = () => (isWanted && isHome() ? document.body.append(home) : home.remove());
  follow();
  addEventListener('hashchange', follow);

  // This comes in the task that drew the app, so no frame shows both, or neither.
  addEventListener('facedown:started', () => {
    removeEventListener('hashchange', follow);
    if (!home.isConnected) return;
    const [focused, scrolled] = [linksOf(home).findIndex((link) => link === document.activeElement), scrollY];
    home.remove();
    scrollTo(0, scrolled);
    // Otherwise the app would give it to the heading, and scroll there.
    (linksOf(document.body)[focused] ?? document.querySelector('h1'))?.focus({ preventScroll: true });
  });

  function isHome() {
    return /^#?\/?($|[?&])/.test(location.hash);
  }

  /** @param {Element} parent */
  function linksOf(parent) {
    return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll('main a')]);
  }

  /** Such a player's Home may have a streak, a result or a way back to a lesson, which the capture lacks. */
  function hasPlayed() {
    try {
      return Object.keys(localStorage).some((key) => /^facedown2?:game:/.test(key));
    } catch {
      // Blocked storage holds no game.
      return false;
    }
  }
}
