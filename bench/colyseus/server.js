#!/usr/bin/env node
// Colyseus on a free port of 127.0.0.1, with the two routes that the load client uses on our own server.
import { createServer } from 'node:http';
import { Server, matchMaker } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { KitchenRoom, totals } from './room.js';

async function makeRoom() {
  const room = await matchMaker.createRoom('kitchen', {});
  const paths = [];
  while (paths.length < room.maxClients) {
    const seat = await matchMaker.reserveSeatFor(room, {});
    paths.push(`/${room.processId}/${room.roomId}?sessionId=${seat.sessionId}`);
  }
  return { paths };
}

function metrics() {
  const cpu = process.cpuUsage();
  return `
undercooked_ticks_total ${totals.ticks}
undercooked_tick_lateness_seconds_bucket{le="0.005"} ${totals.ticksOnTime}
process_cpu_seconds_total ${(cpu.user + cpu.system) / 1e6}
process_resident_memory_bytes ${process.memoryUsage.rss()}
`;
}

// With this set, Colyseus would hand itself to its hosting service's tools.
delete process.env.COLYSEUS_CLOUD;

const http = createServer();
const server = new Server({
  transport: new WebSocketTransport({ server: http }),
  greet: false,
  gracefullyShutdown: false,
  express: (app) => {
    app.post('/api/rooms', async (_request, response) => response.json(await makeRoom()));
    app.get('/metrics', (_request, response) => response.type('text').send(metrics()));
  },
});
server.define('kitchen', KitchenRoom);
await server.listen(0, '127.0.0.1');
const { port } = /** @type {import('node:net').AddressInfo} */ (http.address());
console.log(`Colyseus is at http://127.0.0.1:${port}`);
