// The loop: wait, read whatever has come, run what is due, write whatever that queued.
#include "server/net/shard.hpp"

#include <spdlog/spdlog.h>
#include <sys/random.h>

#include <boost/asio/executor_work_guard.hpp>
#include <thread>

namespace undercooked {
namespace {

/// Reading stops for the ticks' sake after this long, however much is still arriving.
constexpr Micros max_reading_us = 2 * tick_group_gap_us;
/// With the bound on one level's work, this bounds how long a host waits for an answer.
constexpr int max_uploads_waiting = 16;

std::uint64_t system_entropy() {
    std::uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) {
        throw std::system_error(errno, std::generic_category(), "the system gave no random bytes");
    }
    return bits;
}

void log_incident(const Incident& incident) {
    spdlog::error("{}", incident.what);
    if (std::string replay = incident.replay; !replay.empty()) {
        std::erase(replay, '\n');
        spdlog::error(
            "That round was aborted. Save the next line as a file, and run `undercooked-rig replay "
            "FILE`.\n{}",
            replay);
    }
}

/// The shares add up to the whole.
Limits share_of(const Settings& settings, unsigned index) {
    Limits limits = settings.limits;
    limits.max_rooms = (limits.max_rooms + static_cast<int>(index)) / static_cast<int>(settings.threads);
    return limits;
}

}  // namespace

Shard::Shard(const Settings& settings, const Campaign& campaign, unsigned index)
    : limits_(share_of(settings, index)),
      hub_(campaign, limits_,
           {system_entropy, log_incident,
            [this, &campaign](Upload upload) { return inspect_aside(std::move(upload), campaign.book); }},
           {settings.process, index, settings.threads}) {}

void Shard::post(std::function<void(Hub&, Micros)> work) {
    asio::post(io_, [this, work = std::move(work)] { work(hub_, monotonic_now()); });
}

bool Shard::inspect_aside(Upload upload, const RecipeBook& book) {
    if (uploads_waiting_ == max_uploads_waiting) {
        return false;
    }
    ++uploads_waiting_;
    asio::post(inspector_, [this, &book, upload = std::move(upload)]() mutable {
        try {
            inspect(upload, book);
        } catch (const std::exception& error) {
            log_incident({.what = error.what()});
            upload.refusal =
                error_message("bad_level", false, "The server could not check that level.").str();
        }
        post([this, upload = std::move(upload)](Hub& hub, Micros now) {
            --uploads_waiting_;
            hub.inspected(upload, now);
        });
    });
    return true;
}

void Shard::adopt(Socket socket, HttpRequest request, RoomCode code, Pass pass) {
    ErrorCode error;
    const auto protocol = socket.local_endpoint(error).protocol();
    const int descriptor = socket.release(error);
    Socket moved(io_.get_executor());
    if (moved.assign(protocol, descriptor, error)) {
        close(descriptor);
        return;
    }
    asio::post(io_, [=, this, socket = std::move(moved), request = std::move(request)]() mutable {
        std::make_shared<Peer>(hub_, std::move(socket), pass)->start(request, code, limits_);
    });
}

void Shard::wait_for_work() {
    const Micros due = hub_.next_due();
    const Micros now = monotonic_now();
    // An input matters only at its room's next tick, and waking costs more than reading. So when a tick is
    // near, which on a busy shard is always, sleep through the arrivals and read them in one go.
    if (due - now <= tick_group_gap_us) {
        std::this_thread::sleep_until(instant_of(due));
    } else {
        // Asio waits in whole milliseconds; the sleep above does the rest.
        io_.run_one_for(std::chrono::microseconds(std::min(due - now - (2 * millisecond_us), second_us)));
    }
}

void Shard::run(const std::function<void()>& on_drained) {
    const auto keep_waiting = asio::make_work_guard(io_);
    bool reported = false;
    while (!io_.stopped()) {
        wait_for_work();
        const Micros stop_reading_at = monotonic_now() + max_reading_us;
        while (io_.poll_one() != 0 && monotonic_now() < stop_reading_at) {
        }
        hub_.advance(monotonic_now());
        hub_.flush([](Connection& connection) { static_cast<Peer*>(connection.transport)->flush(); });
        trimmer_.note(hub_.rooms().size() + hub_.connections().size());
        if (hub_.drained() && !std::exchange(reported, true)) {
            on_drained();
        }
    }
}

}  // namespace undercooked
