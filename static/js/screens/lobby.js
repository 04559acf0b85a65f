// The lobby: the invitation, the crew, the choice of kitchen, and why the round cannot start yet.
import { byId, onClick, refillBetweenClicks, setAttribute, setText, show } from '../dom.js';
import { isLearning } from '../hud/hints.js';
import { linkTo } from '../net/api.js';
import { counted } from '../words.js';
import { freeSeat, takenSeat } from './crew.js';
import { seedOf } from './endless.js';
import { chosenCard, renderLevels } from './levels.js';
import { toast } from './toast.js';

/** @import { Game } from '../game.js' */
/** @import { Card, Lobby } from '../net/api.js' */
/** @import { Session } from '../net/session.js' */

const linkField = byId('link', HTMLInputElement);

/** Plain `http` has no clipboard API, but may still copy a selection. */
async function copyLink() {
  const written = await navigator.clipboard?.writeText(linkField.value).then(
    () => true,
    () => false,
  );
  if (!written) {
    linkField.select();
  }
  toast(
    written || document.execCommand('copy')
      ? 'Link copied. Send it to your friends!'
      : 'The link is selected. Copy it from there.',
  );
}

/** @param {Session} session @param {Lobby} lobby @param {Card | undefined} card */
function startNote(session, lobby, card) {
  const slow = lobby.seats
    .filter(({ ready, bot, connected }) => !ready && !bot && connected)
    .map(({ seat, name }) => (session.own.includes(seat) ? 'you' : name));
  /** @type {Record<string, string>} */
  const reasons = {
    not_ready: `Waiting for ${new Intl.ListFormat('en').format(new Set(slow)) || 'everyone'} to be ready`,
    too_few_cooks: `This kitchen needs ${counted(card?.min_cooks ?? 0, 'cook')}. Add a bot or invite a friend`,
    too_many_cooks: `This kitchen has room for ${counted(card?.max_cooks ?? 0, 'cook')}`,
    draining: 'The server is about to stop',
  };
  return (
    reasons[lobby.reason ?? ''] ??
    (session.status.hosting ? 'Everyone is ready!' : 'Waiting for the host to start')
  );
}

/** @param {Lobby} lobby */
function roomNote({ counters, spectators, waiting }) {
  return [
    counters.rounds > 0 &&
      `${counters.wins} won of ${counted(counters.rounds, 'round')}, ${counted(counters.served, 'dish', 'dishes')} served`,
    spectators > 0 && `${spectators} watching`,
    waiting.length > 0 && `Waiting for a seat: ${waiting.join(', ')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {Session} session */
function isReady({ lobby, own }) {
  return lobby?.seats.some(({ seat, ready }) => ready && own.includes(seat)) ?? false;
}

/** @param {Game} game @param {Session} session @param {Lobby} lobby */
export function renderLobby(game, session, lobby) {
  const card = chosenCard(game, lobby);
  const taken = Array.from({ length: game.config.max_seats }, (_, seat) =>
    lobby.seats.find((info) => info.seat === seat),
  );
  setText(byId('room-code'), session.room);
  linkField.value = linkTo(game.config, session.room, seedOf(lobby.level));
  show(byId('local-only'), /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(linkField.value).hostname));
  refillBetweenClicks(byId('seats'), () =>
    taken.map((info, seat) =>
      info
        ? takenSeat(game, session, info)
        : freeSeat(game, session, seat, seat === taken.indexOf(undefined)),
    ),
  );
  renderLevels(game, session, lobby);
  setText(byId('room-note'), roomNote(lobby));
  setText(byId('start-note'), startNote(session, lobby, card));
  show(byId('ready'), session.own.length > 0);
  setAttribute(byId('ready'), 'aria-pressed', String(isReady(session)));
  byId('ready').classList.toggle('primary', !isReady(session));
  show(byId('lobby-build'), session.status.hosting);
  show(byId('start'), session.status.hosting);
  byId('start', HTMLButtonElement).disabled = !lobby.can_start;
}

/** @param {Game} game */
export function setUpLobby(game) {
  onClick('copy', copyLink);
  onClick('ready', () => game.session?.send('ready', { ready: !isReady(game.session) }));
  onClick('start', () => game.session?.send('start', { learning: isLearning() }));
  onClick('lobby-leave', () => game.leave());
}
