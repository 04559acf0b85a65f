// A line of news that shows over any screen, and is read out.
import { byId, setText } from '../dom.js';

const toastMs = 4500;
let timer = 0;

/** @param {string} text */
export function toast(text) {
  setText(byId('toast'), text);
  clearTimeout(timer);
  timer = setTimeout(() => setText(byId('toast'), ''), toastMs);
}
