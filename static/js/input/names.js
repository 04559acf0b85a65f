// What to call each button in hints and on the HUD, on the device in use.
import { couch } from './couch.js';
import { keyName, keyboardHalves } from './keyboard.js';

/** @typedef {keyof typeof cardButtons} CardButton */

/** Each one's key, and its number and name on a gamepad. */
export const cardButtons = {
  first: { code: 'KeyZ', index: 4, pad: 'LB' },
  second: { code: 'KeyX', index: 3, pad: 'Y' },
  third: { code: 'KeyC', index: 5, pad: 'RB' },
  reroll: { code: 'KeyR', index: 7, pad: 'RT' },
  banish: { code: 'KeyB', index: 6, pad: 'LT' },
};

const padNames = { dash: 'B', throw: 'X' };
const touchNames = { dash: 'Dash', throw: 'Throw' };

/** @param {CardButton} button */
export function cardButtonName(button) {
  const { code, pad } = cardButtons[button];
  return document.body.dataset.device === 'pad' ? pad : keyName(code);
}

/** @param {'dash' | 'throw'} ability @param {number} [player] among those at this screen @param {number} [players] */
export function buttonName(ability, player = 0, players = 1) {
  const { device } = document.body.dataset;
  if (players > 1 ? couch.padOf(player, players) >= 0 : device === 'pad') {
    return padNames[ability];
  }
  const code = keyboardHalves[player]?.[ability][0];
  return device === 'touch' ? touchNames[ability] : code ? keyName(code) : '';
}

/** How one of several players at this screen steers. @param {number} player @param {number} players */
export function controlsName(player, players) {
  const pad = couch.padOf(player, players);
  const steering = [...'WASD'].map((letter) => keyName(`Key${letter}`)).join('');
  const keys = [`${steering} + Space`, 'Arrows + Enter'][player];
  return pad >= 0 ? `Gamepad ${pad + 1}` : (keys ?? 'Needs a gamepad');
}
