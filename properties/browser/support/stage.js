// The release server on the tests' own tiny levels, and one Chromium to visit it.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';

/** A path from the project's root. */
export function projectPath(path) {
  return fileURLToPath(new URL(`../../../${path}`, import.meta.url));
}

export const testLevels = ['--levels-dir', projectPath('properties/browser/levels')];

/** Waits for a program to print its address. */
async function firstMatch(output, pattern) {
  for await (const line of createInterface(output)) {
    if (pattern.test(line)) {
      output.resume();
      return pattern.exec(line)[0];
    }
  }
  throw new Error(`The program ended without printing ${pattern}`);
}

export async function startServer(options = testLevels) {
  const child = spawn(projectPath('build/release/bin/undercooked'), ['--port', '0', ...options]);
  const stop = () => child.kill('SIGKILL');
  let log = '';
  child.stderr.on('data', (text) => (log += text));
  process.on('exit', stop);
  await once(child, 'spawn');
  const url = await firstMatch(child.stdout, /http:\/\/[\d.]+:\d+/).catch(() =>
    assert.fail(`The server did not start:\n${log}`),
  );
  return { url, port: Number(new URL(url).port), stop };
}

const chromiumFlags = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
  '--disable-gpu',
  '--no-proxy-server',
  // `kitchen.test` leads to this machine too, but unlike its own address it is not a secure context.
  '--host-resolver-rules=MAP kitchen.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

function findChromium() {
  const path = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
  if (!path) {
    throw new Error('chromium is not on PATH');
  }
  return path;
}

export function startBrowser() {
  return chromium.launch({ executablePath: findChromium(), args: chromiumFlags });
}

/** A link to the browser that turns down Playwright's wish for every tab to seem in front. */
async function withRealFocus(address) {
  const socket = new WebSocket(address);
  await once(socket, 'open');
  const transport = {
    send(message) {
      const pretends = message.method === 'Emulation.setFocusEmulationEnabled';
      socket.send(JSON.stringify(pretends ? { ...message, params: { enabled: false } } : message));
    },
    close: () => socket.close(),
  };
  socket.onmessage = ({ data }) => transport.onmessage?.(JSON.parse(data));
  socket.onclose = () => transport.onclose?.();
  return transport;
}

/** A window whose tabs really hide behind one another. Those that Playwright launches always seem visible. */
export async function startTabbedWindow() {
  const profile = mkdtempSync(join(tmpdir(), 'undercooked-'));
  const flags = ['--headless', '--remote-debugging-port=0', `--user-data-dir=${profile}`, ...chromiumFlags];
  const child = spawn(findChromium(), [
    ...flags,
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    'about:blank',
  ]);
  process.on('exit', () => child.kill());
  const browser = await chromium.connectOverCDP(
    await withRealFocus(await firstMatch(child.stderr, /ws:\/\/\S+/)),
  );
  const stop = async () => {
    child.kill();
    await once(child, 'close');
    rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
  };
  return { context: browser.contexts()[0], stop };
}
