// `undercooked`: reads the settings and the levels, says how to reach the game, and serves it.
#include <fmt/core.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <random>

#include "embedded/build_id.hpp"
#include "embedded/module_files.hpp"
#include "embedded/page_files.hpp"
#include "server/net/descriptors.hpp"
#include "server/net/serve.hpp"
#include "server/rooms/campaign.hpp"
#include "server/rooms/room_code.hpp"
#include "sim/cli/command_line.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/content/text.hpp"

namespace undercooked {
namespace {

struct LimitFlag {
    const char* name;
    int Limits::* field;
    int least;
    const char* help;
};

constexpr std::array<LimitFlag, 14> limit_flags{{
    {"max-rooms", &Limits::max_rooms, 1, "Rooms at once"},
    {"max-spectators", &Limits::max_spectators, 0, "Spectators in a room"},
    {"max-connections", &Limits::max_connections, 1, "Connections at once"},
    {"max-connections-per-address", &Limits::max_connections_per_address, 1, "Connections from one address"},
    {"max-rooms-per-address", &Limits::max_rooms_per_address, 1, "Rooms that one address may make in a row"},
    {"max-failed-joins", &Limits::max_failed_joins, 1, "Unknown codes that one address may try in a minute"},
    {"max-message-bytes", &Limits::max_message_bytes, 256, "Bytes in a client's message"},
    {"max-message-rate", &Limits::max_message_rate, 1, "Messages a second from a client"},
    {"max-send-queue-bytes", &Limits::max_send_queue_bytes, 16 * 1024, "Bytes waiting for a slow reader"},
    {"handshake-timeout", &Limits::handshake_timeout_s, 1, "Seconds for an HTTP request, and for a hello"},
    {"idle-timeout", &Limits::idle_timeout_s, 1, "Seconds that a connection may be silent"},
    {"empty-room-timeout", &Limits::empty_room_timeout_s, 1, "Seconds that an empty room lasts"},
    {"idle-room-timeout", &Limits::idle_room_timeout_s, 1,
     "Seconds that a room lasts with nothing happening"},
    {"drain-timeout", &Limits::drain_timeout_s, 0, "Seconds that rounds have to finish after SIGTERM"},
}};

/// Settings as they were typed, where that is not yet their final form.
struct Typed {
    std::string levels_dir;
    std::string static_dir;
    std::string code_prefix;
    std::vector<std::string> trusted_proxies;
};

/// Adds `--some-name`, and `UNDERCOOKED_SOME_NAME` for when the flag is not given.
template <class Value>
CLI::Option* add_setting(CLI::App& app, const std::string& name, Value& value, const std::string& help) {
    std::string variable = "UNDERCOOKED_" + name;
    std::ranges::transform(variable, variable.begin(),
                           [](char c) { return c == '-' ? '_' : std::toupper(c); });
    return app.add_option("--" + name, value, help)->envname(variable);
}

void add_settings(CLI::App& app, Settings& settings, Typed& typed) {
    app.set_version_flag("--version", std::string(build_id()));
    add_setting(app, "host", settings.host, "Address to listen on; 0.0.0.0 lets your network in")
        ->capture_default_str();
    add_setting(app, "port", settings.port, "Port to listen on; 0 picks one")->capture_default_str();
    add_setting(app, "levels-dir", typed.levels_dir, "Folder of levels, in place of those built in");
    add_setting(app, "static-dir", typed.static_dir, "Folder whose files replace the page's")
        ->check(CLI::ExistingDirectory);
    add_setting(app, "public-url", settings.public_url,
                "The address that players use, behind a proxy or tunnel");
    add_setting(app, "trusted-proxy", typed.trusted_proxies,
                "Addresses or subnets whose X-Forwarded-For is believed")
        ->delimiter(',');
    add_setting(app, "code-prefix", typed.code_prefix,
                "First character of this process's room codes; random by default");
    add_setting(app, "threads", settings.threads, "Threads that run rooms")
        ->check(CLI::Range(1, 256))
        ->capture_default_str();
    for (const LimitFlag& flag : limit_flags) {
        const int most = std::string_view(flag.name).ends_with("bytes") ? 1 << 30 : 1'000'000;
        add_setting(app, flag.name, settings.limits.*flag.field, flag.help)
            ->check(CLI::Range(flag.least, most).description(""))
            ->capture_default_str()
            ->group("Limits");
    }
}

Expected<Settings> complete(Settings settings, const Typed& typed) {
    settings.static_dir = typed.static_dir;
    if (!settings.public_url.empty() && origin_of(settings.public_url).empty()) {
        return refusal(
            "", "--public-url starts with http:// or https://, unlike " + in_quotes(settings.public_url));
    }
    settings.public_url.erase(settings.public_url.find_last_not_of('/') + 1);
    for (const std::string& proxy : typed.trusted_proxies) {
        const auto subnet = parse_subnet(proxy);
        if (!subnet) {
            return refusal(
                "", "--trusted-proxy is an address or a subnet such as 10.0.0.0/8, not " + in_quotes(proxy));
        }
        settings.trusted_proxies.push_back(*subnet);
    }
    const std::string& prefix = typed.code_prefix;
    if (prefix.size() > 1 || (prefix.size() == 1 && !code_digit(prefix[0]))) {
        return refusal("", "--code-prefix is one digit, or a letter other than U, not " + in_quotes(prefix));
    }
    settings.process = prefix.empty() ? std::random_device()() % code_digits : *code_digit(prefix[0]);
    return settings;
}

void print_addresses(const Settings& settings, std::uint16_t port) {
    const std::string& host = settings.host;
    const bool everywhere = host == "0.0.0.0" || host == "::";
    const std::string shown = everywhere ? "127.0.0.1" : host;
    fmt::print("Undercooked is at http://{}:{}\n", shown.contains(':') ? '[' + shown + ']' : shown, port);
    if (everywhere) {
        for (const std::string& address : network_addresses()) {
            fmt::print("Friends on this network: http://{}:{}\n", address, port);
        }
    } else if (host.starts_with("127.") || host == "localhost" || host == "::1") {
        fmt::print("Friends on this network: start again with --host 0.0.0.0\n");
    }
    fmt::print("Friends in other homes: {}\n",
               settings.public_url.empty()
                   ? "point a tunnel or proxy at this port, and give its address as --public-url"
                   : settings.public_url);
    std::fflush(stdout);
}

Expected<void> run_server(const Settings& flags, const Typed& typed) {
    const auto settings = complete(flags, typed);
    const auto catalogue =
        settings.and_then([&](const Settings&) { return load_catalogue(typed.levels_dir); });
    if (!catalogue) {
        return std::unexpected(catalogue.error());
    }
    if (catalogue->levels.empty()) {
        return refusal(typed.levels_dir, "holds no level");
    }
    std::vector<EmbeddedFile> page(page_files().begin(), page_files().end());
    page.insert(page.end(), module_files().begin(), module_files().end());
    spdlog::set_default_logger(spdlog::stderr_logger_mt("undercooked"));
    // A log whose reader has gone must not end the rounds.
    std::signal(SIGPIPE, SIG_IGN);
    allow_all_descriptors();
    return serve(*settings, Campaign(catalogue->levels, catalogue->book), std::move(page),
                 [&](std::uint16_t port) { print_addresses(*settings, port); });
}

}  // namespace
}  // namespace undercooked

int main(int argc, char** argv) {
    using namespace undercooked;
    CLI::App app("Serves Undercooked, a kitchen for one to four cooks in the browser.", "undercooked");
    Settings settings;
    Typed typed;
    add_settings(app, settings, typed);
    if (const auto exit_code = parse_command_line(app, argc, argv)) {
        return *exit_code;
    }
    const Expected<void> served = run_server(settings, typed);
    return served ? exit_ok : report_bad_input(served.error());
}
