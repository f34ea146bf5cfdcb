// Gives the page its chosen colours before the first paint, and keeps the browser's own bars in step with them.

'use strict';
{
  const root = document.documentElement;
  const bars = /** @type {HTMLMetaElement[]} */ ([...document.querySelectorAll('meta[name=theme-color]')]);
  const [light, dark] = bars.map((bar) => bar.content);

  const colourBars = () => {
    bars[0].content = root.dataset.theme === 'dark' ? dark : light;
    bars[1].content = root.dataset.theme === 'light' ? light : dark;
  };
  new MutationObserver(colourBars).observe(root, { attributeFilter: ['data-theme'] });

  try {
    root.dataset.theme = localStorage.getItem('facedown:settings')?.match(/ theme=(light|dark)/)?.[1] ?? 'system';
  } catch {
    // Blocked storage holds no choice.
  }
}
