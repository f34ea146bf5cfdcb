// In facedown.html, answers `fetch` from the files that the page carries, so the app need not know its edition.

{
  const fetchElsewhere = window.fetch;
  const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

  window.fetch = async (resource, options) => {
    await parsed;
    const address = resource instanceof Request ? resource.url : String(resource);
    if (/^(blob|data):/.test(address)) return fetchElsewhere(resource, options);

    const files = [...document.querySelectorAll('script[data-file]')];
    const file = files.find((file) => `/${address}`.endsWith(`/${file.getAttribute('data-file')}`));
    if (!file) return new Response(null, { status: 404 });

    const binary = atob(file.textContent ?? '');
    const gzipped = new Uint8Array(binary.length);
    for (let i = 0; i < binary.length; i++) gzipped[i] = binary.charCodeAt(i);
    const contents = new Response(gzipped).body?.pipeThrough(new DecompressionStream('gzip'));
    return new Response(contents, { headers: { 'Content-Type': file.getAttribute('data-type') ?? '' } });
  };
}
