// Asks for the wasm before the rest of the page has arrived. With a preload link, Safari would download it twice.

window.wasmDownload = fetch(document.getElementById('wasm')?.getAttribute('href') ?? '');
