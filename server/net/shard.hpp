// One thread, with its own hub, sockets and event loop. Shards share nothing, so a tick waits for nobody.
#pragma once

#include <boost/asio/thread_pool.hpp>
#include <functional>

#include "server/net/memory.hpp"
#include "server/net/peer.hpp"
#include "server/net/settings.hpp"
#include "server/rooms/hub.hpp"

namespace undercooked {

class Shard {
public:
    Shard(const Settings& settings, const Campaign& campaign, unsigned index);

    /// Runs until `stop`. Calls `on_drained` once, when a drain has left nothing.
    void run(const std::function<void()>& on_drained);

    // These three are for other threads.
    void stop() { io_.stop(); }
    void post(std::function<void(Hub&, Micros)> work);
    /// Takes over a socket whose upgrade request has been read.
    void adopt(Socket socket, HttpRequest request, RoomCode code, Pass pass);

private:
    void wait_for_work();
    bool inspect_aside(Upload upload, const RecipeBook& book);

    Limits limits_;
    Hub hub_;
    Trimmer trimmer_;
    asio::io_context io_{1};
    int uploads_waiting_ = 0;
    /// Last, so that it is joined while `io_` is still there to take its answers.
    asio::thread_pool inspector_{1};
};

}  // namespace undercooked
