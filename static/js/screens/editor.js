// The door to the level editor, none of which is fetched until somebody opens it.
import { byId, onClick } from '../dom.js';
import { currentScreen } from './machine.js';
import { toast } from './toast.js';

/** @import { Game } from '../game.js' */

/** Whether the editor is ready, after saying why if it is not. @param {Game} game */
export async function fetchEditor(game) {
  try {
    game.drawEditor ??= await (await import('../editor/editor.js')).loadEditor(game);
  } catch (error) {
    toast(`The editor did not load. Check the connection and reload the page. (${error})`);
  }
  return Boolean(game.drawEditor);
}

/** @param {Game} game */
export function setUpEditorDoors(game) {
  const doors = ['build', 'lobby-build'].map((id) => byId(id, HTMLButtonElement));
  const open = async () => {
    const from = currentScreen();
    doors.forEach((door) => (door.disabled = true));
    const ready = await fetchEditor(game);
    doors.forEach((door) => (door.disabled = false));
    if (ready && currentScreen() === from) {
      game.setEditing(true);
    }
  };
  doors.forEach(({ id }) => onClick(id, open));
}
