// Tells a browser that cannot run the app why not. It is in ES5, so that the oldest can read it.

(function () {
  // :has() came last to Chrome and Firefox of all that the app needs, and this stream to Safari.
  var isRecent = 'DecompressionStream' in window && CSS.supports('selector(:has(a))');
  var cause = !isRecent ? 'too-old' : typeof WebAssembly !== 'object' ? 'no-wasm' : '';
  var note = document.getElementById(cause);
  if (note) note.removeAttribute('hidden');
  window.canRunFacedown = !cause;
})();
