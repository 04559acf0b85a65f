"""The shipped HAProxy configuration, in front of two real servers on loopback."""

import asyncio
import contextlib
import http.client
import json
import re
import shutil
import ssl
import subprocess

import websockets

from support import LOOPBACK, PATIENCE_SECONDS, PROGRAMS, PROJECT, ProcessTest, free_port, listens, wait_for

ROUND_SECONDS = 10


class Proxy(ProcessTest):
    def setUp(self):
        super().setUp()
        level = json.loads((PROJECT / "levels/01_first_kitchen.json").read_text())
        level.update(time_s=ROUND_SECONDS, target_score=9000)
        (self.folder / "level.json").write_text(json.dumps(level))
        self.pem = self.certificate("kitchen")
        self.tls = ssl.create_default_context(cafile=self.pem)
        self.ports = {name: free_port() for name in ("http", "https", "first", "second")}

    def server(self, prefix, port, *flags):
        server = self.start(PROGRAMS / "undercooked", "--code-prefix", prefix, "--port", self.ports[port],
                            "--trusted-proxy", LOOPBACK, *flags)
        self.assertIn("http://", server.stdout.readline(), server.log.read_text())
        return server

    def cluster(self, *flags, prefixes="AB"):
        """Changes only what an operator would: the addresses, the certificate and the servers' names."""
        servers = [self.server(*pair, *flags) for pair in zip(prefixes, ("first", "second"))]
        config = (PROJECT / "ci/deploy/haproxy.cfg").read_text()
        for pattern, ours in {
            r"bind :80$": f"bind {LOOPBACK}:{self.ports['http']}",
            r"bind :443 ssl crt \S+": f"bind {LOOPBACK}:{self.ports['https']} ssl crt {self.pem.name}",
            r"server A \S+": f"server {prefixes[0]} {LOOPBACK}:{self.ports['first']}",
            r"server B \S+": f"server {prefixes[1]} {LOOPBACK}:{self.ports['second']}",
            r"user haproxy\s+group haproxy": "",
            r"maxconn \d+": "maxconn 100",
        }.items():
            config, count = re.subn(pattern, ours, config, flags=re.MULTILINE)
            self.assertEqual(count, 1, pattern)
        (self.folder / "haproxy.cfg").write_text(config)
        program = shutil.which("haproxy") or "/usr/sbin/haproxy"
        self.proxy = self.start(program, "-db", "-dW", "-f", "haproxy.cfg")
        wait_for(lambda: listens(self.ports["https"]) or self.proxy.poll())
        self.assertIsNone(self.proxy.poll(), self.proxy.log.read_text())
        return servers

    def request(self, path, method="GET", port="https", **headers):
        kind = {"https": lambda *at: http.client.HTTPSConnection(*at, context=self.tls)}
        connection = kind.get(port, http.client.HTTPConnection)(LOOPBACK, self.ports[port])
        with contextlib.closing(connection):
            connection.request(method, path, headers=headers)
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def new_rooms(self, count):
        responses = [self.request("/api/rooms", "POST") for _ in range(count)]
        self.assertEqual({response.status for response in responses}, {200}, "a new room was refused")
        return [json.loads(response.text)["code"] for response in responses]

    def room_on_each(self):
        return sorted({code[0]: code for code in self.new_rooms(4)}.values())

    async def join(self, code, **hello):
        address = f"{LOOPBACK}:{self.ports['https']}"
        socket = await websockets.connect(f"wss://{address}/ws/{code}", ssl=self.tls, max_queue=None,
                                          origin=f"https://{address}")
        await say(socket, "hello", protocol=1, name="Cook", encoding="json", **hello)
        socket.welcome = await hear(socket, "welcome")
        return socket

    def test_a_code_leads_to_its_room_however_it_is_typed(self):
        async def reach(typed, code):
            socket = await self.join(typed)
            self.assertEqual(socket.welcome["room"], code)
            await socket.close()

        self.cluster(prefixes="01")
        zero, one = self.room_on_each()
        for code, firsts in ((zero, ("0", "O", "o", "%4F")), (one, ("1", "I", "l"))):
            # Twice each, so that taking turns cannot pass by luck.
            for typed in sorted(2 * [first + code[1:].lower() for first in firsts]):
                self.assertEqual(self.request(f"/api/session?x=1&room={typed}").status, 200, typed)
                asyncio.run(reach(typed, code))
        self.assertIn("room_gone", self.request("/api/session?room=ZZZZZ").text)

    def test_metrics_are_private_and_http_leads_to_https(self):
        self.cluster()
        for path in ("/metrics", "/metrics?x", "/%6Detrics"):
            self.assertIn("undercooked_rooms", self.request(path, port="first").text)
            self.assertEqual(self.request(path).status, 404, f"{path} is public")
        self.assertTrue(self.request("/metrics", port="http").headers["Location"].startswith("https://"))

    def test_a_visitor_cannot_choose_the_address_that_limits_count(self):
        self.cluster("--max-failed-joins", 2)
        guesses = [self.request("/api/session?room=AAAAA", **{"X-Forwarded-For": f"127.0.1.{n}"})
                   for n in range(4)]
        self.assertEqual(guesses[-1].status, 429)

    def test_a_browser_wins_a_round(self):
        self.cluster("--levels-dir", PROJECT / "properties/browser/levels")
        script = PROJECT / "properties/shipping/win_a_round.js"
        subprocess.run(["node", script, f"https://{LOOPBACK}:{self.ports['https']}"], check=True)

    def test_draining_one_server_loses_no_round(self):
        first, _ = self.cluster("--levels-dir", self.folder)
        asyncio.run(asyncio.wait_for(self.play_through_a_drain(first), PATIENCE_SECONDS))
        self.assertEqual(first.wait(PATIENCE_SECONDS), 0)
        self.assertEqual({code[0] for code in self.new_rooms(4)}, {"B"})
        self.server("A", "first")
        wait_for(lambda: self.new_rooms(1)[0].startswith("A"))

    async def play_through_a_drain(self, first):
        codes = self.room_on_each()
        on_a, on_b = players = [await self.join(code) for code in codes]
        for player in players:
            await say(player, "ready", ready=True)
            await say(player, "start")
        for player in players:
            await hear(player, "snap")

        first.terminate()
        self.assertEqual((await hear(on_a, "ev"))["event"], "draining")
        self.assertEqual({code[0] for code in self.new_rooms(6)}, {"B"})

        # A player whose connection breaks comes back, though the proxy has by now marked the server down.
        while "kitchens/A is DOWN" not in await asyncio.to_thread(self.proxy.stdout.readline):
            pass
        await on_a.close()
        on_a = await self.join(codes[0], token=on_a.welcome["token"])
        self.assertEqual((on_a.welcome["you"], on_a.welcome["state"]), (0, "playing"))

        for player in (on_a, on_b):
            result = await hear(player, "round")
            self.assertEqual(result["result"], "lost")
            self.assertGreaterEqual(result["ticks"], ROUND_SECONDS * 20)
            await player.close()


async def say(socket, kind, **fields):
    await socket.send(json.dumps({"type": kind, **fields}))


async def hear(socket, kind):
    while (message := json.loads(await socket.recv()))["type"] != kind:
        assert message["type"] != "err", message
    return message
