// The routes, the static files, the limits per address and the command line of the real program.
#include <fmt/core.h>
#include <gmock/gmock.h>
#include <sys/resource.h>

#include "properties/server/net/live_server.hpp"

namespace undercooked {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST_F(LiveServer, EveryAnswerHasItsStatusAndTheSecurityHeaders) {
    start({"--code-prefix=k"});
    const std::string room = make_room(port);
    EXPECT_THAT(room, StartsWith("K"));
    const std::vector<std::tuple<std::string, int, std::string>> cases{
        {"GET /?room=" + room, 200, "<html"},
        {"GET /healthz", 200, R"("rooms":1})"},
        {"GET /metrics", 200, "undercooked_tick_lateness_seconds_bucket{le=\"+Inf\"} 0\n"},
        {"GET /api/levels", 200, R"("max_cooks": 4)"},
        {"GET /api/levels/b%5Fsecond", 200, R"("grid")"},
        {"GET /api/levels/c", 404, "unknown_level"},
        {"GET /api/config", 200, R"("public_url":null)"},
        {"GET /api/session?x=1&room=k" + room.substr(1), 200, R"("state":"lobby")"},
        {"GET /api/session?room=00000", 404, "room_gone"},
        {"GET /api/session", 400, "bad_request"},
        {"GET /ws/" + room, 426, "WebSocket"},
        {"GET /api/rooms", 405, "wrong_method"},
        {"DELETE /", 405, "wrong_method"},
        {"GET /nowhere", 404, "not_found"},
        {"\x01", 400, "bad_request"},
        {"GET /" + std::string(40'000, 'a'), 431, "too long"},
    };
    for (const auto& [request, status, part] : cases) {
        const HttpAnswer answer = fetch(port, request);
        EXPECT_EQ(answer.status, status) << request.substr(0, 50);
        EXPECT_THAT(answer.body, HasSubstr(part));
        EXPECT_THAT(answer.header("Content-Security-Policy"), StartsWith("default-src 'self'"));
        EXPECT_EQ(answer.header("X-Content-Type-Options"), "nosniff");
    }
    EXPECT_EQ(fetch(port, "POST /api/rooms", "Content-Length: 999999\r\n").status, 413);
    Loopback reused(port);
    reused.write("HEAD / HTTP/1.1\r\n\r\nGET /healthz HTTP/1.1\r\nConnection: close\r\n\r\n");
    reused.read_to_end(10 * second_us);
    EXPECT_THAT(reused.received,
                AllOf(HasSubstr("\r\n\r\nHTTP/1.1 200"), HasSubstr("status"), Not(HasSubstr("<html"))));
}

TEST_F(LiveServer, StaticFilesHaveTypesValidatorsAndGzip) {
    const std::string script(5000, ';');
    scratch.write("page/js/a.js", script);
    start({"--static-dir=" + (scratch / "page").string()});
    const HttpAnswer plain = fetch(port, "GET /static/js/a.js", "Accept-Encoding: gzip;q=0\r\n");
    EXPECT_EQ(plain.body, script);
    EXPECT_THAT(plain.header("Content-Type"), StartsWith("text/javascript"));
    const HttpAnswer packed = fetch(port, "GET /static/js/a.js", "Accept-Encoding: br, gzip\r\n");
    EXPECT_EQ(packed.header("Content-Encoding"), "gzip");
    scratch.write("a.gz", packed.body);
    EXPECT_EQ(scratch.run({"gzip", "-dc", "a.gz"}).out, script);
    const std::string unless_changed = "If-None-Match: " + plain.header("ETag") + "\r\n";
    EXPECT_EQ(fetch(port, "GET /static/js/a.js", unless_changed).status, 304);
    scratch.write("page/js/a.js", "edited");
    EXPECT_EQ(fetch(port, "GET /static/js/a.js", unless_changed + "Accept-Encoding: gzip\r\n").body,
              "edited");
    EXPECT_EQ(fetch(port, "GET /static/client.wasm").header("Content-Type"), "application/wasm");
}

TEST_F(LiveServer, PathsCannotLeaveTheStaticFolder) {
    const std::string outside = scratch / "page-private/note.txt";
    scratch.write(outside, "private");
    scratch.write("page/.hidden", "private");
    scratch.write("page/js/a.js", "public");
    std::filesystem::create_symlink(outside, scratch / "page/link.txt");
    start({"--static-dir=" + (scratch / "page").string()});
    EXPECT_EQ(fetch(port, "GET /static/js/a.js").body, "public");
    for (const std::string& path : std::vector<std::string>{
             "../page-private/note.txt", "js/../../page-private/note.txt", "%2e%2e%2fpage-private/note.txt",
             "..%5cpage-private/note.txt", outside, "link.txt", ".hidden", "js/a.js%00.txt", "js", "", "%"}) {
        EXPECT_EQ(fetch(port, "GET /static/" + path).status, 404) << path;
    }
}

TEST_F(LiveServer, AFullServerRefusesRoomsWhateverItsThreads) {
    start({"--max-rooms=3", "--threads=2"});
    for (int room = 0; room < 3; ++room) {
        EXPECT_TRUE(call(make_room(port)).last("welcome"));
    }
    EXPECT_EQ(fetch(port, "POST /api/rooms").status, 503);
    EXPECT_EQ(metric("undercooked_rooms"), 3);
}

TEST_F(LiveServer, OriginIsCheckedWhenSent) {
    start({"--public-url=https://Cook.example:443/"});
    const std::string path = "/ws/" + make_room(port);
    for (const auto& [origin, status] : {std::pair{"https://cook.example", 101},
                                         {"http://localhost", 101},
                                         {"https://cook.example.test", 403},
                                         {"http://cook.example", 403},
                                         {"null", 403}}) {
        EXPECT_EQ(Loopback(port).upgrade(path, fmt::format("Origin: {}\r\n", origin)), status) << origin;
    }
    EXPECT_EQ(
        fetch(port, "POST /api/rooms", "Origin: https://a.example\r\nX-Forwarded-Host: a.example\r\n").status,
        403);
}

TEST_F(LiveServer, GuessesCountOnEveryRouteAndAStrangersForwardedAddressIsIgnored) {
    start({"--max-failed-joins=3", "--max-rooms-per-address=1", "--code-prefix=1"});
    const std::string room = make_room(port);
    EXPECT_EQ(fetch(port, "POST /api/rooms").status, 429);
    EXPECT_EQ(fetch(port, "GET /api/session?room=00000").status, 404);
    EXPECT_EQ(fetch(port, "GET /api/replay?room=x").status, 404);
    EXPECT_EQ(call("00000").error(), "room_gone");
    EXPECT_EQ(Loopback(port).upgrade("/ws/" + room, "X-Forwarded-For: 192.0.2.1\r\n"), 429);
}

TEST_F(LiveServer, BehindATrustedProxyLimitsAndOriginFollowItsHeaders) {
    start({"--trusted-proxy=127.0.0.0/8", "--max-connections-per-address=1"});
    const std::string path = "/ws/" + make_room(port);
    Loopback first(port);
    EXPECT_EQ(
        first.upgrade(
            path,
            "X-Forwarded-For: 192.0.2.1\r\nOrigin: https://a.example\r\nX-Forwarded-Host: a.example\r\n"),
        101);
    EXPECT_EQ(Loopback(port).upgrade(path, "X-Forwarded-For: 192.0.2.9\r\nX-Forwarded-For: 192.0.2.1\r\n"),
              429);
    EXPECT_EQ(Loopback(port).upgrade(path, "X-Forwarded-For: 192.0.2.2\r\n"), 101);
}

TEST_F(LiveServer, ConnectionsFromOneAddressAreBoundedAndGivenBack) {
    start({"--max-connections-per-address=2"});
    std::list<Loopback> held;
    held.emplace_back(port);
    held.emplace_back(port);
    EXPECT_EQ(fetch(port, "GET /healthz").status, 0);
    held.clear();
    EXPECT_TRUE(until([&] { return fetch(port, "GET /healthz").status == 200; }));
}

TEST_F(LiveServer, RecoversFromRunningOutOfDescriptors) {
    start();
    const rlimit few{32, 32};
    ASSERT_EQ(prlimit(process->pid, RLIMIT_NOFILE, &few, nullptr), 0);
    std::list<Loopback> held;
    while (held.size() < 40) {
        held.emplace_back(port);
    }
    held.back().write("GET /healthz HTTP/1.1\r\n\r\n");
    held.back().read(500 * millisecond_us);
    EXPECT_EQ(held.back().received, "");
    held.clear();
    EXPECT_EQ(fetch(port, "GET /healthz").status, 200);
}

TEST_F(LiveServer, AFlagBeatsItsVariableWhichBeatsTheDefault) {
    setenv("UNDERCOOKED_PUBLIC_URL", "https://variable.example/", 1);
    start();
    EXPECT_THAT(fetch(port, "GET /api/config").body, HasSubstr(R"("https://variable.example")"));
    start({"--public-url=https://flag.example"});
    unsetenv("UNDERCOOKED_PUBLIC_URL");
    EXPECT_THAT(process->banner, HasSubstr("other homes: https://flag.example"));
}

TEST_F(LiveServer, BadSettingsAndBrokenContentExitWithTwoAndSayWhy) {
    start();
    scratch.write("broken/a.json", "{");
    const std::vector<std::pair<std::string, std::string>> cases{
        {fmt::format("--port={}", port), "cannot listen"},
        {"--levels-dir=broken", "a.json"},
        {"--public-url=cook.example", "--public-url"},
        {"--trusted-proxy=10.0.0.0/33", "--trusted-proxy"},
        {"--code-prefix=U", "--code-prefix"},
        {"--max-rooms=0", "--max-rooms"},
    };
    for (const auto& [flag, cause] : cases) {
        const ProgramRun run =
            scratch.run({"UNDERCOOKED_PORT=0", "timeout", "20", program_path("undercooked"), flag});
        EXPECT_EQ(run.code, 2) << flag;
        EXPECT_THAT(run.err, HasSubstr(cause));
    }
}

}  // namespace
}  // namespace undercooked
