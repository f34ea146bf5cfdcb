// Lets play go on in a translated page.
//
// A browser's translator swaps text nodes for <font> elements, while Leptos goes on writing to the nodes. So each node
// is put back, empty, beside its translation. When the app next changes anything in that element, the translation is
// dropped and the nodes get their words again, for the translator to find.

/** @typedef {{ words: Map<Text, string>, copies: ChildNode[] }} Translation */

/** @type {WeakMap<Node, Translation>} by the element that it is in */
const translations = new WeakMap();

const isFont = (/** @type {Node} */ node) => node.nodeName === 'FONT';
const isText = (/** @type {Node} */ node) => node instanceof Text;

const observer = new MutationObserver((records) => {
  /** @type {Map<Node, MutationRecord[]>} */
  const byParent = new Map();
  for (const record of records) {
    const parent = record.type === 'childList' ? record.target : record.target.parentNode;
    if (!parent || isFont(parent)) continue;
    if (!byParent.has(parent)) byParent.set(parent, []);
    byParent.get(parent)?.push(record);
  }
  for (const [parent, changes] of byParent) {
    if (added(changes).some(isFont)) keepNodes(parent, changes);
    else dropTranslation(parent, changes);
  }
  // The changes just made are not news.
  observer.takeRecords();
});
observer.observe(document.body, { subtree: true, childList: true, characterData: true });

/** @param {MutationRecord[]} changes */
function added(changes) {
  return /** @type {ChildNode[]} */ (changes.flatMap((change) => [...change.addedNodes]));
}

/**
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 */
function keepNodes(parent, changes) {
  const translation = translations.get(parent) ?? /** @type {Translation} */ ({ words: new Map(), copies: [] });
  translations.set(parent, translation);
  translation.copies.push(...added(changes).filter(isFont));
  // Last first, so that each finds the neighbour that it had.
  for (const { removedNodes, nextSibling } of changes.reverse()) {
    for (const node of [...removedNodes].filter(isText)) {
      if (node.parentNode) continue;
      if (node.data) translation.words.set(node, node.data);
      node.data = '';
      parent.insertBefore(node, nextSibling?.parentNode === parent ? nextSibling : null);
    }
  }
}

/**
 * @param {Node} parent
 * @param {MutationRecord[]} changes
 */
function dropTranslation(parent, changes) {
  const translation = translations.get(parent);
  if (!translation) return;
  translations.delete(parent);
  const { words, copies } = translation;
  // "Show original" takes the translation out itself, and may leave a copy of the words in its place.
  const isUndone = copies.some((copy) => !copy.parentNode) && [...words.keys()].every((node) => node.parentNode);
  if (isUndone) copies.push(...added(changes).filter((node) => isText(node) && !words.has(node)));
  for (const copy of copies) copy.remove();
  for (const [node, original] of words) {
    if (!changes.some(({ target }) => target === node)) node.data = original;
  }
}
