// Stands in for assets.js in a page that the rig has written, where every file is a data: address.

/** @type {Record<string, string>} */
const addresses = JSON.parse(document.getElementById('inlined')?.textContent ?? '{}');

/**
 * @param {string} path relative to `static/`
 * @returns {Promise<Response>}
 */
export async function loadAsset(path) {
  const packed = addresses[`${path}.gz`];
  if (packed) {
    return new Response((await fetch(packed)).body?.pipeThrough(new DecompressionStream('gzip')));
  }
  if (!addresses[path]) {
    throw new Error(`${path} is not in this page`);
  }
  return fetch(addresses[path]);
}
