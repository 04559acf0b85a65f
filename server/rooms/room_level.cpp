// Choosing what to play: a level of the campaign, an endless shift's seed, or the host's own file.
#include "server/rooms/room.hpp"

namespace undercooked {
namespace {

/// For the choices that cost more than a look-up.
constexpr Rate new_venue_rate{20, 10 * second_us};
constexpr Refusal too_many_venues{"upload_busy", "Too many levels are being checked. Try again in a moment."};
constexpr Refusal level_locked{"level_locked", "Earn a star on the level before it first."};
constexpr Refusal no_such_level{"unknown_level", "There is no such level."};

}  // namespace

Room::Outcome Room::on_set_level(const Call& call) {
    const std::string id = call.body["level"].string().value_or("");
    const Campaign& campaign = world_.campaign;
    const auto level = campaign.index_of(id);
    if (level && !progress_.unlocked(*level)) {
        return level_locked;
    }
    if (level) {
        choose(level, nullptr);
        return {};
    }
    if (!new_venues_.take(new_venue_rate, call.now)) {
        return too_many_venues;
    }
    auto seeded = campaign.seeded_venue(id);
    if (!seeded) {
        return no_such_level;
    }
    choose(campaign.index_of(id.substr(0, id.rfind(':'))), std::move(seeded));
    return {};
}

Room::Outcome Room::on_next_level(const Call& call) {
    if (const auto next = next_level()) {
        choose(next, nullptr);
        return on_retry(call);
    }
    return level_after() ? level_locked : Refusal{"unknown_level", "That was the last level."};
}

Room::Outcome Room::on_upload_level(const Call& call) {
    auto text = call.body["file"].string();
    if (!text) {
        return Refusal{"bad_message", "file is the text of a level file, as a string."};
    }
    const auto& inspect_aside = world_.outside.inspect_aside;
    if (!new_venues_.take(new_venue_rate, call.now) || !inspect_aside ||
        !inspect_aside({code_, ++world_.uploads, std::move(*text)})) {
        return too_many_venues;
    }
    awaited_upload_ = world_.uploads;
    return {};
}

void Room::inspected(const Upload& upload, Micros now) {
    if (upload.ticket != awaited_upload_) {
        return;
    }
    awaited_upload_ = 0;
    if (upload.venue) {
        choose(std::nullopt, upload.venue);
        // The lobby is the answer, even if an edit left the card as it was.
        last_lobby_.clear();
        settle(now);
    } else if (roster_.host != nullptr && roster_.host->connection != nullptr) {
        world_.courier.send(*roster_.host->connection, {FrameKind::text, upload.refusal});
    }
}

void Room::choose(std::optional<std::size_t> level, std::shared_ptr<const Venue> made) {
    level_ = level;
    made_venue_ = std::move(made);
    awaited_upload_ = 0;
}

const Venue& Room::venue() const {
    return made_venue_ ? *made_venue_ : world_.campaign.venues[level_.value_or(0)];
}

std::optional<std::size_t> Room::level_after() const {
    const auto& venues = world_.campaign.venues;
    return level_ && *level_ + 1 < venues.size() && !venues[*level_ + 1].endless()
               ? std::optional(*level_ + 1)
               : std::nullopt;
}

std::optional<std::size_t> Room::next_level() const {
    const auto next = level_after();
    return next && progress_.unlocked(*next) ? next : std::nullopt;
}

}  // namespace undercooked
