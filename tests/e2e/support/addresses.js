// Playwright returns from a change of hash before the page has heard of it, so a test could act on the screen that is leaving.

/** In the page: `addressHeard` settles with the `hashchange` of the latest address. */
function watchAddress() {
  window.navigation?.addEventListener('navigate', ({ hashChange, destination }) => {
    if (!hashChange) return;
    window.addressHeard = new Promise((resolve) => {
      addEventListener('hashchange', ({ newURL }) => newURL === destination.url && resolve());
    });
  });
}

/** Makes each tab of a context wait for that in `goto`, `goBack` and `goForward`. */
export async function awaitAddresses(context) {
  await context.addInitScript(watchAddress);
  context.on('page', (page) => {
    const heard = () => page.evaluate(() => window.addressHeard);
    for (const name of ['goto', 'goBack', 'goForward']) {
      const go = page[name].bind(page);
      page[name] = async (...given) => {
        // A link may just have been followed, and its entry is to be left as a player would leave it.
        if (name !== 'goto') await heard();
        const response = await go(...given);
        // A new document has a response, and nothing to hear.
        if (!response) await heard();
        return response;
      };
    }
  });
}
