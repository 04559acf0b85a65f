// Turns ids and numbers into the words that players read.

/** `spring_onion` reads "spring onion". @param {string} id */
export function spoken(id) {
  return id.replaceAll('_', ' ');
}

/** 95 reads "1:35". @param {number} seconds */
export function clockText(seconds) {
  const whole = Math.ceil(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

/** A perk's tier, in Roman numerals while they are short. @param {number} tier */
export function numeral(tier) {
  return ['I', 'II', 'III', 'IV', 'V'][tier - 1] ?? String(tier);
}

/** @param {number} count @param {string} one @param {string} [many] */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** Why a press did nothing, by the kernel's name for the reason. @type {Record<string, string>} */
export const denials = {
  stunned: 'Dizzy!',
  nothing_here: 'Nothing here',
  out_of_reach: 'Get closer',
  hands_full: 'Hands full',
  station_busy: 'Busy',
  wrong_item: "That doesn't go here",
  no_clean_plate: 'No clean plates!',
  contested_lost: 'Too slow!',
  burnt: "It's ruined",
  no_target: 'Plate it first',
  incomplete: 'Not on the menu',
  no_orders: 'No orders yet',
  wrong_recipe: 'Nobody ordered that',
};
