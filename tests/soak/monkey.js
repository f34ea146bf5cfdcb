// These functions run in the page, where an action costs a small part of what one sent from outside does.

/** Gives the page `seeded(seed)`, and makes its deals depend on its clock alone. */
export function seedPage() {
  window.seeded = (seed) => (below) => {
    seed = (seed + 0x9e3779b9) | 0;
    const mixed = Math.imul(seed ^ (seed >>> 16), 0x21f0aaad);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97) >>> 8) % below;
  };
  crypto.getRandomValues = (bytes) => {
    const random = window.seeded(Date.now());
    bytes.set(bytes.map(() => random(256)));
    return bytes;
  };
}

/** Gives the page `settled()`, which waits for all that an action has begun. Without it, a seed's run would depend on races. */
export function watchPage() {
  const pending = [];
  window.navigation.addEventListener('navigate', ({ hashChange }) => {
    if (hashChange) pending.push(new Promise((resolve) => addEventListener('hashchange', resolve, { once: true })));
  });
  for (const [owner, name] of [[window, 'fetch'], [Response.prototype, 'text']]) {
    const call = owner[name];
    owner[name] = function (...given) {
      const answer = call.apply(this, given);
      pending.push(answer);
      return answer;
    };
  }
  window.settled = async () => {
    do {
      await Promise.allSettled(pending.splice(0));
      // Views follow their signals in microtasks. A task after each action would paint each, at many times the cost.
      for (let turn = 0; turn < 20; turn++) await undefined;
    } while (pending.length > 0);
  };
}

/**
 * Makes random taps, keys, jumps and Backs, and returns how many of them left a finished board on the screen.
 * Each is told to `console.debug` before it is made, so the last one is known even if the page never answers.
 */
export async function rampage({ seed, actions, routes }) {
  const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'r', ' ', ...'0123456789'];
  const TEXTS = ['', 'Peru', 'mau', 'Uruguay', 'kyrzgystan', 'Ada', 'Zoë', '<b>', '２０１', '0', '1e9', '🙂'];
  const random = window.seeded(seed);
  const any = (items) => items[random(items.length)];
  const within = (selector) => {
    const reachable = (document.querySelector('dialog[open]') ?? document).querySelectorAll(selector);
    return [...reachable].filter((element) => !element.closest('[inert]'));
  };
  const log = (action, control) => {
    const name = control && (control.ariaLabel ?? (control.labels?.[0] ?? control).textContent).trim().slice(0, 60);
    console.debug(control ? `${action} <${control.localName}> ${JSON.stringify(name)}` : action);
  };
  const type = (field, text) => {
    log(`enter ${JSON.stringify(text)} in`, field);
    field.value = text;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.form?.requestSubmit();
  };
  const use = (control) => {
    control.focus();
    if (control.matches('select')) {
      control.selectedIndex = random(control.length);
      log('choose', control.selectedOptions[0]);
      control.dispatchEvent(new Event('change', { bubbles: true }));
    } else if (control.type === 'text') {
      type(control, any(TEXTS));
    } else {
      log('click', control);
      control.click();
    }
  };

  const tap = () => use(any(within('button, select, a[href^="#"], input:not([type=file])')));
  const move = () => {
    const [[field], cards] = [within('#guess'), within('#board button[aria-label$=hidden][aria-disabled=false]')];
    if (field) return type(field, 100 + random(200));
    return cards.length > 0 ? use(any(cards)) : tap();
  };
  const key = () => {
    const event = new KeyboardEvent('keydown', { key: any(KEYS), bubbles: true, cancelable: true });
    const target = any(within('button'));
    log(`key ${JSON.stringify(event.key)}`, target);
    (target ?? document.body).dispatchEvent(event);
  };
  const jump = () => {
    const route = any(routes.filter((each) => each !== location.hash));
    log(`go to ${route}`);
    location.hash = route;
  };
  const back = () => {
    log('go back');
    return window.navigation.canGoBack && window.navigation.back().finished;
  };
  const urges = [[move, 76], [tap, 13], [key, 8], [jump, 2], [back, 1]].flatMap(([urge, share]) => Array(share).fill(urge));

  let endings = 0;
  for (let action = 0; action < actions; action++) {
    await any(urges)();
    await window.settled();
    if (document.querySelector('a[href^="#/review"]') && document.querySelector('#board')) endings++;
  }
  return endings;
}

/** All that the screen says of its game, or null if it shows none. */
export function gameOnScreen() {
  const parts = [...document.querySelectorAll('#board td, #board button, #points, .player, .bound, .history li')];
  // Arrows has its bounds in a dialog, and a reload closes every dialog.
  const lasting = parts.filter((part) => !part.closest('dialog'));
  return document.querySelector('#board') && lasting.map((part) => `${part.ariaLabel ?? ''} ${part.textContent}`);
}
