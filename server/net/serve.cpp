// The calling thread accepts, speaks HTTP and takes the signals; each shard has a thread of its own.
#include "server/net/serve.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/signal_set.hpp>
#include <csignal>
#include <thread>

#include "server/net/http_session.hpp"

namespace undercooked {
namespace {

using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, Executor>;

ErrorCode listen_on(Acceptor& acceptor, const Settings& settings) {
    ErrorCode error;
    asio::ip::basic_resolver<asio::ip::tcp, Executor> resolver(acceptor.get_executor());
    const auto found = resolver.resolve(settings.host, std::to_string(settings.port),
                                        Acceptor::protocol_type::resolver::passive, error);
    if (!error) {
        const auto endpoint = found.begin()->endpoint();
        std::ignore = acceptor.open(endpoint.protocol(), error) ||
                      acceptor.set_option(Acceptor::reuse_address(true), error) ||
                      acceptor.bind(endpoint, error) ||
                      acceptor.listen(Acceptor::max_listen_connections, error);
    }
    return error;
}

void accept_next(Front& front, Acceptor& acceptor, Timer& pause) {
    acceptor.async_accept(front.io.get_executor(), [&](ErrorCode error, Socket socket) {
        if (!error) {
            std::make_shared<HttpSession>(front, std::move(socket))->start();
            accept_next(front, acceptor, pause);
            return;
        }
        // Out of descriptors, most likely. Giving up would be fatal, and trying again at once would spin.
        spdlog::warn("Cannot accept a connection: {}", error.message());
        pause.expires_after(std::chrono::milliseconds(250));
        pause.async_wait([&](ErrorCode /*never cancelled*/) { accept_next(front, acceptor, pause); });
    });
}

/// The first SIGTERM lets rounds finish. Ctrl-C, or a second signal, only waits to tell the players.
void await_signal(Front& front, asio::signal_set& signals, bool first) {
    signals.async_wait([&, first](ErrorCode /*never cancelled*/, int signal) {
        const int seconds = first && signal == SIGTERM ? front.settings.limits.drain_timeout_s : 0;
        spdlog::info("Stopping: rounds have {} s to finish.", seconds);
        for (const auto& shard : front.shards) {
            shard->post([seconds](Hub& hub, Micros now) { hub.drain(now, seconds * second_us); });
        }
        await_signal(front, signals, false);
    });
}

}  // namespace

Expected<void> serve(const Settings& settings, const Campaign& campaign, std::vector<EmbeddedFile> page,
                     const std::function<void(std::uint16_t)>& on_listening) {
    Front front{.settings = settings, .site = {settings, campaign, std::move(page)}};
    Acceptor acceptor(front.io.get_executor());
    if (const ErrorCode error = listen_on(acceptor, settings)) {
        return refusal("", fmt::format("cannot listen on {} port {}: {}; try another --host or --port",
                                       settings.host, settings.port, error.message()));
    }
    Timer pause(front.io.get_executor());
    asio::signal_set signals(front.io, SIGTERM, SIGINT);
    accept_next(front, acceptor, pause);
    await_signal(front, signals, true);

    unsigned busy_shards = settings.threads;
    const std::function<void()> on_drained = [&] {
        asio::post(front.io, [&] {
            if (--busy_shards == 0) {
                front.io.stop();
            }
        });
    };
    std::vector<std::jthread> threads;
    for (unsigned index = 0; index < settings.threads; ++index) {
        Shard& shard = *front.shards.emplace_back(std::make_unique<Shard>(settings, campaign, index));
        threads.emplace_back([&] { shard.run(on_drained); });
    }
    on_listening(acceptor.local_endpoint().port());
    front.io.run();
    for (const auto& shard : front.shards) {
        shard->stop();
    }
    return {};
}

}  // namespace undercooked
