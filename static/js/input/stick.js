// Shapes an analogue stick, on glass or on a gamepad.

const deadZone = 0.22;
const fullTilt = 0.7;

/** Still near the centre, full speed well before the rim, and in coarse steps so that a tremor sends nothing.
 * @param {number} x @param {number} y */
export function shapeStick(x, y) {
  const tilt = Math.hypot(x, y);
  const gain = tilt < deadZone ? 0 : Math.min(1, tilt / fullTilt) / tilt;
  return { x: Math.round(x * gain * 10) / 10, y: Math.round(y * gain * 10) / 10 };
}
