// What Colyseus keeps in step with each client: the fields that our snapshots carry for the first kitchen,
// each in the narrowest type that holds it.
import { schema, t } from '@colyseus/schema';

const int16 = () => t.int16().default(0);
const uint8 = () => t.uint8().default(0);
const uint16 = () => t.uint16().default(0);

export const Cook = schema(
  {
    x: int16(),
    y: int16(),
    vx: int16(),
    vy: int16(),
    aimX: t.int8().default(0),
    aimY: t.int8().default(0),
    buttons: uint8(),
    food: uint8(),
    ackSeq: uint16(),
    ackTick: uint16(),
  },
  'Cook',
);

export const Fixture = schema({ food: uint8(), progress: uint8(), doneAt: uint16() }, 'Fixture');

export const Order = schema({ recipe: uint8(), expiresAt: uint16() }, 'Order');

export const Kitchen = schema(
  {
    tick: uint16(),
    score: int16(),
    cooks: t.array(Cook),
    fixtures: t.array(Fixture),
    orders: t.array(Order),
  },
  'Kitchen',
);

/** @typedef {InstanceType<typeof Cook>} CookState */
/** @typedef {InstanceType<typeof Fixture>} FixtureState */
/** @typedef {InstanceType<typeof Kitchen>} KitchenState */
