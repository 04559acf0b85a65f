// Poses the four puppets: a waddle, busy paws, a tail that wags and a face for each mood.
import { drawFood } from './food.js';

/** @import { Pen } from './pen.js' */
/** @import { Cook } from '../view.js' */
/** @typedef {Pick<Cook, 'facing' | 'speed' | 'food' | 'working' | 'stunned'>} Pose */
/** @typedef {'happy' | 'sad' | ''} Mood */

export const seats = [
  { animal: 'Fox', fur: '#f0703c', colour: '#ff6f59' },
  { animal: 'Koala', fur: '#6fb1ea', colour: '#62b3f5' },
  { animal: 'Dino', fur: '#74c655', colour: '#7fd35c' },
  { animal: 'Duck', fur: '#ffd447', colour: '#ffd447' },
];

/** @param {Pose} pose @param {Mood} mood @param {number} time */
function eyesFor(pose, mood, time) {
  if (pose.stunned) {
    return 'dizzy';
  }
  return mood || (pose.working && 'busy') || (time % 3400 > 3270 ? 'shut' : 'open');
}

/** Where the paws hold things. Facing away, they lift it beside the head, where it can be seen. @param {Pose} pose */
function gripOf({ facing }) {
  return { down: { x: 0, y: 10 }, up: { x: 21, y: -22 } }[facing] ?? { x: 22, y: 3 };
}

/** @param {Pen} pen @param {number} seat @param {Pose} pose @param {Mood} mood @param {number} time @param {number} stride */
function drawPaws(pen, seat, pose, mood, time, stride) {
  const look = { tint: seats[seat].fur };
  const grip = gripOf(pose);
  if (pose.food) {
    const { food } = pose;
    pen.sprite('paw', grip.x - 13, grip.y + 7, look);
    pen.sprite('paw', grip.x + 13, grip.y + 7, look);
    pen.at(grip.x, grip.y + stride, { scale: 0.86, flip: pose.facing === 'left' }, () => drawFood(pen, food));
  } else if (pose.working) {
    const beat = Math.sin(time / 45) * 4;
    const reach =
      pose.facing === 'up' ? { x: 0, y: -22, apart: 21 } : { ...grip, x: grip.x * 0.75, apart: 6 };
    pen.sprite('paw', reach.x - reach.apart, reach.y + beat, look);
    pen.sprite('paw', reach.x + reach.apart, reach.y - beat, look);
  } else {
    const height = mood === 'happy' ? -6 : 4;
    const apart = mood === 'happy' ? 22 : 16;
    pen.sprite('paw', -apart, height + stride * 3, look);
    pen.sprite('paw', apart, height - stride * 3, look);
  }
}

/** @param {Pen} pen @param {number} seat @param {Pose} pose @param {Mood} mood @param {number} time @param {number} stride */
function drawHead(pen, seat, pose, mood, time, stride) {
  const aside = pose.facing === 'left' || pose.facing === 'right' ? 5 : 0;
  pen.sprite(`head-${seat}`, 0, 0);
  if (pose.facing !== 'up') {
    pen.sprite(`face-${seat}`, aside, 0);
    pen.sprite(`eyes-${eyesFor(pose, mood, time + seat * 900)}`, aside, 0);
  }
  pen.sprite('hat', -aside / 3, 0, { turn: -stride * 0.08 - aside * 0.02 });
  if (pose.stunned) {
    for (const lag of [0, 2.1, 4.2]) {
      pen.sprite('star', Math.cos(time / 140 + lag) * 22, Math.sin(time / 140 + lag) * 7 - 20, {
        scale: 0.3,
      });
    }
  }
}

/**
 * Draws a cook whose body is centred on the origin.
 * @param {Pen} pen
 * @param {number} seat
 * @param {Pose} pose
 * @param {Mood} mood
 * @param {number} time in milliseconds; held at zero for a still picture
 */
export function drawCook(pen, seat, pose, mood, time) {
  const away = pose.facing === 'up';
  const aside = !away && pose.facing !== 'down';
  const stride = Math.sin(time / 62) * pose.speed;
  const hop = mood === 'happy' ? Math.abs(Math.sin(time / 130)) * 6 : Math.abs(stride) * 2.5;
  const breath = Math.sin(time / 420 + seat) * 0.6 + (pose.working ? Math.sin(time / 45) : 0);
  const wag = { turn: Math.sin(time / 210) * 0.15 + stride * 0.2 };
  const lean = stride * 0.05 + (aside ? pose.speed * 0.1 : 0);
  pen.sprite('shadow', 0, 15);
  pen.at(0, -hop, { flip: pose.facing === 'left', turn: lean }, () => {
    pen.sprite('shoe', aside ? stride * 7 - 4 : -6, aside ? 15 : 15 + stride * 3);
    pen.sprite('shoe', aside ? 5 - stride * 7 : 6, aside ? 15 : 15 - stride * 3);
    if (!away) {
      pen.sprite(`tail-${seat}`, -10, 6, { ...wag, flip: true });
    }
    pen.sprite('coat', 0, 3);
    pen.sprite(away ? 'bow' : 'apron', aside ? 3 : 0, 3, { tint: seats[seat].colour });
    pen.at(aside ? 1 : 0, breath - 17, {}, () => drawHead(pen, seat, pose, mood, time, stride));
    if (away) {
      pen.sprite(`tail-${seat}`, 0, 7, { ...wag, scale: 0.85 });
    }
    drawPaws(pen, seat, pose, mood, time, stride);
  });
}
