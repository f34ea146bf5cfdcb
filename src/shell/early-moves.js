// Keeps what the player does on the first screen, and does it again in the app, in order and once.
//
// No rule is here. A move is a press or some typing, which the app answers as it would have at the time.

'use strict';
{
  /** @typedef {{ hash: string, control?: string, text?: string, key?: string }} Move `control` is from `nameOf` */

  const SQUARES = '.stage :is(td, .card)';
  const CONTROLS = 'a, button, input, select, [tabindex]';
  /** As in src/platform/taps.rs, which takes over with the app. */
  const [SOON_MS, REACH] = [350, 40];
  /** How long a missed pair stays up, when more picks wait behind it. */
  const LOOK_MS = 900;
  /** How long a screen reader may need to find a new live region. */
  const LISTEN_MS = 300;

  /** @type {Move[]} */
  let moves = [];
  /** @type {{ tap: MouseEvent, control: Element } | undefined} */
  let last;
  let isPlaying = false;
  let hasGuessed = false;

  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
  const field = () => /** @type {HTMLInputElement | null} */ (document.getElementById('guess'));
  const wait = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));

  // What a player does while earlier moves are being played waits behind them.
  const done = new AbortController();
  /** @type {<K extends keyof WindowEventMap>(type: K, hear: (event: WindowEventMap[K], control: HTMLElement) => void) => void} */
  const intercept = (type, hear) => {
    /** @param {any} event */
    const listener = (event) => {
      const control = event.target.closest?.(CONTROLS) ?? document.body;
      if (!isPlaying && (moves.length || all('#first-screen').length)) hear(event, control);
    };
    addEventListener(type, listener, { capture: true, signal: done.signal });
  };

  intercept('click', (tap, control) => {
    const isEcho = isSecondTap(tap, control);
    if (!isEcho) last = { tap, control };
    if (!isEcho && !control.matches('button')) return;
    swallow(tap);
    if (!isEcho) press(control);
  });

  intercept('mousedown', (event, control) => control.matches('.cell-target, .entry button') && event.preventDefault());
  intercept('input', (_, control) => keep(control, { text: /** @type {HTMLInputElement} */ (control).value }));
  // A digit replaces a number that a press has suggested.
  intercept('beforeinput', ({ data }) => data && moves.length && moves.at(-1)?.text === undefined && field()?.select());

  intercept('keydown', (event, control) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const [guess, cards] = [field(), all('.card')];
    const digit = /^\d$/.test(event.key) ? event.key : !event.shiftKey && event.code.match(/^Digit(\d)/)?.[1];
    if (event.key === 'Enter' && event.repeat) {
      swallow(event);
    } else if (guess && digit) {
      guess.focus();
      if (digit === event.key) return;
      swallow(event);
      document.execCommand('insertText', false, digit);
    } else if (control === guess && /^Arrow(Up|Down)/.test(event.key)) {
      swallow(event);
      suggest(0);
      keep(control, { key: event.key });
    } else if ((digit && !control.matches('a')) || cards.includes(control)) {
      const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -3, ArrowDown: 3 }[event.key];
      const card = cards[digit ? Number(digit) - 1 : cards.indexOf(control) + (step ?? NaN)];
      if (!card) return;
      swallow(event);
      card.focus();
      if (digit && !event.repeat) press(card);
    }
  });

  // Picks and guesses that were meant for a fresh board are not played on one that another tab has begun.
  addEventListener('storage', ({ key }) => {
    const game = key?.match(/^facedown2?:game:(crossout|match)-/)?.[1];
    if (game) moves = moves.filter(({ hash }) => !hash.includes(game));
  });

  // Leaving a board forgets its aim and its half-typed guess, so the app must leave it too.
  addEventListener('hashchange', ({ isTrusted, newURL }) => isTrusted && moves.length && moves.push({ hash: new URL(newURL).hash }));

  addEventListener('facedown:started', takeOver);

  /** @param {Event} event */
  function swallow(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** @type {(tap: MouseEvent, control: Element) => boolean} */
  function isSecondTap(tap, control) {
    if (!last || tap.timeStamp - last.tap.timeStamp > SOON_MS) return false;
    if (Math.hypot(tap.x - last.tap.x, tap.y - last.tap.y) > REACH) return false;
    return control === last.control ? !control.matches('[data-repeats], input, select') : !last.control.isConnected;
  }

  /**
   * What finds the same control in the app: a square's number, since its words change, and otherwise its words.
   * @param {Element} control
   */
  function nameOf(control) {
    const square = all(SQUARES).findIndex((square) => square.contains(control));
    if (square >= 0) return String(square);
    if (control.matches('[type=submit]')) return 'submit';
    return control.id || (control.getAttribute('aria-label') ?? control.textContent ?? '');
  }

  /** @param {string | null} [name] */
  function named(name) {
    return all(`main :is(${CONTROLS})`).find((control) => nameOf(control) === name);
  }

  /** @type {(control: Element, details?: Partial<Move>) => void} */
  function keep(control, details) {
    // The address may have moved on from the screen that is still showing.
    const hash = all('#first-screen')[0]?.dataset.hash ?? location.hash;
    moves.push({ hash, control: nameOf(control), ...details });
  }

  /**
   * Keeps a press, and shows as much of it as can be known without the board.
   * @param {HTMLElement} control
   */
  function press(control) {
    const [name, before] = [nameOf(control), moves.at(-1)?.control];
    // An impatient second Enter would only cover the answer to the first.
    if (name === 'submit' && before === 'submit') return;
    keep(control);
    if (!control.closest('#first-screen')) return;
    if (control.matches('.card')) {
      const picked = all('.is-picked');
      if (picked.length === 2) picked.forEach((card) => card.classList.remove('is-picked'));
      control.classList.add('is-picked');
      return sayKept();
    }
    const guess = field();
    if (control.matches('.entry > button')) return suggest(control.previousElementSibling ? 1 : -1);
    if (!guess || !control.matches('.cell-target, [type=submit]')) return;
    const isGuess = control.matches('.is-aimed, [type=submit]');
    all('.is-aimed')[0]?.classList.remove('is-aimed');
    if (isGuess) {
      hasGuessed ||= guess.value !== '';
      guess.value = '';
    } else {
      control.classList.add('is-aimed');
      suggest(0);
    }
    if (hasGuessed) sayKept();
  }

  /**
   * Shows the middle of the one range, or a step from the guess. After a guess, the ranges are unknown.
   * @param {number} step
   */
  function suggest(step) {
    const guess = field();
    if (!guess || hasGuessed) return;
    const [low, high] = (all('.cell')[0].textContent?.match(/\d+/g) ?? []).map(Number);
    const now = Number(guess.value);
    const isStep = step && low <= now && now <= high;
    guess.value = String(isStep ? Math.min(high, Math.max(low, now + step)) : Math.ceil((low + high) / 2));
  }

  function sayKept() {
    all('#status')[0].textContent = all('#kept')[0].textContent;
  }

  /** Runs in the task that drew the app, so no frame shows both screens, or neither. */
  async function takeOver() {
    const [screen] = all('#first-screen');
    const [focused, held] = [':focus', 'a:active, button:active'].map((state) => {
      const control = screen?.querySelector(state);
      return control ? nameOf(control) : null;
    });
    screen?.remove();
    if (screen) {
      // The cards are on the table already.
      for (const animation of document.getAnimations()) animation.cancel();
      named(focused)?.focus({ preventScroll: true });
    }
    // A mouse that went down on the old button and comes up on the new one clicks neither.
    const finishClick = (/** @type {PointerEvent} */ { pointerType, target }) =>
      pointerType === 'mouse' && named(held)?.contains(/** @type {Node} */ (target)) && named(held)?.click();
    if (held) addEventListener('pointerup', finishClick, { once: true });

    if (!all('main').length) moves = [];
    const hasMoved = moves.length > 0;
    while (moves.length) await (moves[0].hash === location.hash ? playNext() : playElsewhere(moves[0].hash));
    done.abort();
    // The live region was as new as its answer, and is read out only when it changes.
    if (hasMoved) setTimeout(() => all('#status')[0].insertAdjacentHTML('beforeend', '<span class="spoken">&nbsp;</span>'), LISTEN_MS);
  }

  async function playNext() {
    const isPick = play(/** @type {Move} */ (moves.shift()))?.matches('.card');
    if (!isPick || !moves.length) return;
    await wait(0);
    if (all('.countdown > *').length) await wait(LOOK_MS);
  }

  /**
   * Plays the moves made on a board that the player has left, and comes back.
   * @param {string} hash
   */
  async function playElsewhere(hash) {
    const here = location.href;
    await visit(hash || '#');
    while (moves[0]?.hash === hash) play(/** @type {Move} */ (moves.shift()));
    await visit(here);
  }

  /** @param {string} address */
  function visit(address) {
    history.replaceState(history.state, '', address);
    dispatchEvent(new Event('hashchange'));
    return wait(0);
  }

  /** @param {Move} move */
  function play({ control, text, key }) {
    const target = named(control);
    isPlaying = true;
    if (target && text !== undefined) {
      target.dispatchEvent(new InputEvent('beforeinput', { bubbles: true }));
      Object.assign(target, { value: text });
      for (const type of ['input', 'change']) target.dispatchEvent(new Event(type, { bubbles: true }));
    } else if (key) {
      target?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    } else {
      target?.click();
    }
    isPlaying = false;
    return target;
  }
}
