// The one door to every file that scripts load, so that a self-contained page can swap this module.

/**
 * @param {string} path relative to `static/`
 * @returns {Promise<Response>}
 */
export async function loadAsset(path) {
  const response = await fetch(new URL(`../${path}`, import.meta.url));
  if (!response.ok) {
    throw new Error(`${path} did not load (HTTP ${response.status})`);
  }
  return response;
}
