// Stand-ins for the network between a browser and the server, all on loopback.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createServer as createTlsServer } from 'node:tls';

/** Passes bytes on in order, each chunk held back for `delayMs()`. */
function relay(from, to, delayMs, count) {
  let queue = Promise.resolve();
  const later = (action) => {
    const due = new Promise((resolve) => setTimeout(resolve, delayMs()));
    queue = queue.then(() => due).then(action);
  };
  from.setNoDelay();
  from.on('data', (bytes) => later(() => to.write(bytes, () => count(bytes.length))));
  from.on('close', () => later(() => to.end()));
  from.on('error', () => to.destroy());
}

/** A key and a certificate in one text. */
function selfSigned() {
  const request =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=kitchen.test';
  return execFileSync('openssl', request.split(' '), { stdio: 'pipe' });
}

/**
 * A proxy to `proxy.target`, a port. It may end TLS, as a tunnel to another home does, and adds
 * `roundTripMs`, give or take `jitterMs`.
 */
export async function startProxy(target, { roundTripMs = 0, jitterMs = 0, tls = false } = {}) {
  const sockets = new Set();
  const delayMs = () => roundTripMs / 2 + (Math.random() - 0.5) * jitterMs;
  const accept = (near) => {
    const far = connect(proxy.target, '127.0.0.1');
    sockets.add(near).add(far);
    relay(near, far, delayMs, () => {});
    relay(far, near, delayMs, (bytes) => (proxy.bytesDown += bytes));
  };
  const pem = tls && selfSigned();
  const listener = tls ? createTlsServer({ key: pem, cert: pem }, accept) : createServer(accept);
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    target,
    url: `${tls ? 'https://kitchen.test' : 'http://127.0.0.1'}:${listener.address().port}`,
    bytesDown: 0,
    cut: () => sockets.forEach((socket) => socket.destroy()),
    stop() {
      proxy.cut();
      listener.close();
    },
  };
  return proxy;
}
