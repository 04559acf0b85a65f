// Builds and updates elements. Text only ever enters the page as text nodes.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} [attributes]
 * @param {...(Node | string | false | null | undefined)} children those that are falsy are left out
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, String(value));
  }
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {HTMLElement} [Kind=HTMLElement]
 * @param {string} id
 * @param {new () => Kind} [kind]
 * @returns {Kind}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) {
    throw new Error(`The page has no #${id} of the right kind`);
  }
  return /** @type {Kind} */ (element);
}

/** @param {string} id @param {() => void} action */
export function onClick(id, action) {
  byId(id).addEventListener('click', action);
}

/** Writes only a change, so that a quiet frame costs no layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/** Writes only a change. @param {Element} element @param {string} name @param {string | number} value */
export function setAttribute(element, name, value) {
  if (element.getAttribute(name) !== String(value)) {
    element.setAttribute(name, String(value));
  }
}

/** @param {Element} element @param {unknown} shown */
export function show(element, shown) {
  element.toggleAttribute('hidden', !shown);
}

/**
 * Replaces a list's items, keeping the keyboard on the control with the same `data-key`.
 * @param {Element} list
 * @param {Node[]} items
 */
export function refill(list, items) {
  const key = list.contains(document.activeElement) && document.activeElement?.getAttribute('data-key');
  list.replaceChildren(...items);
  if (key) {
    /** @type {HTMLElement | null} */ (list.querySelector(`[data-key="${CSS.escape(key)}"]`))?.focus();
  }
}

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

export function prefersCalm() {
  return reducedMotion.matches;
}

/** A short swell that says "this changed". @param {Element} element */
export function pulse(element) {
  const flash = { filter: 'brightness(1.35)', ...(!prefersCalm() && { scale: 1.18 }) };
  element.animate([{ ...flash, offset: 0.25 }], { duration: 420, easing: 'ease-out' });
}
