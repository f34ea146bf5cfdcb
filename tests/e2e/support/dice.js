/** In the page: its deals are the same at each run of a test, and differ from one another, across reloads too. */
export function fixDeals() {
  const roll = () => (sessionStorage.roll = (Number(sessionStorage.roll ?? 1) * 48271) % (2 ** 31 - 1));
  crypto.getRandomValues = (bytes) => {
    bytes.set(bytes.map(roll));
    return bytes;
  };
}
