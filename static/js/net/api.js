// The server's HTTP routes, and the shapes of the messages that screens read. See docs/protocol.md.

/** @typedef {{id: string, name: string, blurb?: string, difficulty?: number, time_s: number, target_score: number[], min_cooks: number, max_cooks: number, endless?: boolean}} Card */
/** @typedef {{max_seats: number, max_name_length: number, max_message_bytes: number, emotes: string[], public_url: string | null}} Config */
/** @typedef {{seat: number, name: string, ready: boolean, connected: boolean, bot: boolean, away: boolean}} SeatInfo */
/** @typedef {{rounds: number, wins: number, served: number}} Counters */

/**
 * @typedef {object} Lobby
 * @property {SeatInfo[]} seats
 * @property {number | null} host
 * @property {string} level
 * @property {Card} [card] that level's
 * @property {boolean} can_start
 * @property {string | null} reason
 * @property {number} spectators
 * @property {string[]} waiting
 * @property {string[]} unlocked
 * @property {Record<string, {score: number, stars: number}>} bests
 * @property {Counters} counters
 */

/**
 * @typedef {object} Result
 * @property {string} result
 * @property {string} level
 * @property {number} score
 * @property {number} target
 * @property {number} stars
 * @property {number} time_left
 * @property {number} served
 * @property {number} missed
 * @property {number} wasted
 * @property {number} longest_streak
 * @property {{score: number, dishes: number}[]} cooks
 * @property {string[]} unlocked
 * @property {string | null} next_level
 * @property {string} replay
 */

/** Throws with the server's own words when it refuses. @param {string} path @param {string} [method] */
export async function ask(path, method = 'GET') {
  const response = await fetch(`/api/${path}`, { method });
  const answer = await response.json();
  if (!response.ok) {
    throw new Error(answer.message, { cause: 'refused' });
  }
  return answer;
}

/** @param {Config} config @param {string} room @param {string} seed an endless shift's, which outlives the room */
export function linkTo(config, room, seed) {
  return new URL(`?room=${room}${seed && `&shift=${seed}`}`, config.public_url ?? location.href).href;
}
