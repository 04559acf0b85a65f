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
  setAttributes(element, attributes);
  element.append(...children.flatMap((child) => child || []));
  return element;
}

/** An SVG element. @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(tag, attributes) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  setAttributes(element, attributes);
  return element;
}

/** @param {Element} element @param {Record<string, string | number>} attributes */
export function setAttributes(element, attributes) {
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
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

/** Lists that wait for a button to come up, each with its latest filling. @type {Map<Element, () => Node[]>} */
const postponed = new Map();

/**
 * For a list that others may change at any moment. Replacing a button between its press and its release would
 * swallow the click, so the list waits for that.
 * @param {Element} list
 * @param {() => Node[]} makeItems
 */
export function refillBetweenClicks(list, makeItems) {
  if (!list.querySelector('button:active')) {
    postponed.delete(list);
    refill(list, makeItems());
    return;
  }
  if (!postponed.has(list)) {
    requestAnimationFrame(() => {
      const latest = postponed.get(list);
      postponed.delete(list);
      return latest && refillBetweenClicks(list, latest);
    });
  }
  postponed.set(list, makeItems);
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
