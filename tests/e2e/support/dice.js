// A test that guesses on a random board passes or fails by its deal: 202 is no move where the upper bound is 201.

/** In the page: its deals follow from the seed, and differ from one another, across reloads too. */
function loadDice(seed) {
  const roll = () => (sessionStorage.roll = (Number(sessionStorage.roll ?? seed) * 48271) % (2 ** 31 - 1));
  crypto.getRandomValues = (bytes) => {
    bytes.set(bytes.map(roll));
    return bytes;
  };
}

/** Gives each tab that a context opens the deals of `nextSeed()`, so that no two make the same game. */
export function fixDeals(context, nextSeed) {
  const open = context.newPage.bind(context);
  context.newPage = async () => {
    const page = await open();
    await page.addInitScript(loadDice, nextSeed());
    return page;
  };
}
