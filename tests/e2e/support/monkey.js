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

/** Makes random taps, keys, jumps and Backs, and returns how many of them left a finished board on the screen. */
export async function rampage({ seed, actions, routes }) {
  const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Home', 'End', 'r', ' ', ...'0123456789'];
  const TEXTS = ['', 'Peru', 'mau', 'Uruguay', 'kyrzgystan', 'Ada', 'Zoë', '<b>', '２０１', '0', '1e9', '🙂'];
  const random = window.seeded(seed);
  const any = (items) => items[random(items.length)];
  const within = (selector) => {
    const reachable = (document.querySelector('dialog[open]') ?? document).querySelectorAll(selector);
    return [...reachable].filter((element) => !element.closest('[inert]'));
  };
  const navigate = (go) =>
    new Promise((resolve) => {
      addEventListener('hashchange', resolve, { once: true });
      go();
    });
  const type = (field, text) => {
    field.value = text;
    field.dispatchEvent(new Event('input', { bubbles: true }));
    field.form?.requestSubmit();
  };
  const use = (control) => {
    control.focus();
    if (control.matches('select')) {
      control.selectedIndex = random(control.length);
      control.dispatchEvent(new Event('change', { bubbles: true }));
    } else if (control.type === 'text') {
      type(control, any(TEXTS));
    } else if (control.hash && control.hash !== location.hash) {
      return navigate(() => control.click());
    } else {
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
    (any(within('button')) ?? document.body).dispatchEvent(event);
  };
  const jump = () => navigate(() => (location.hash = any(routes.filter((route) => route !== location.hash))));
  const back = () => window.navigation.canGoBack && window.navigation.back().finished;
  const urges = [[move, 76], [tap, 13], [key, 8], [jump, 2], [back, 1]].flatMap(([urge, share]) => Array(share).fill(urge));

  let endings = 0;
  for (let action = 0; action < actions; action++) {
    await any(urges)();
    // Views follow their signals in microtasks. A task after each action would paint each, at many times the cost.
    for (let turn = 0; turn < 20; turn++) await undefined;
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
