// A person plays one cook on from a tick of a recorded round, which makes a new round.
#pragma once

#include "sim/bot/bot.hpp"
#include "sim/replay/timeline.hpp"

namespace undercooked {

/// Who plays the other cooks.
enum class Others : std::uint8_t { recorded, bot };

class Takeover {
public:
    /// Forks `source` after `tick`, or just before its failure if that comes first, as none can play past
    /// one.
    Takeover(const Timeline& source, Tick tick, Seat seat, Others others);

    /// Holds until the next call. A button that comes up again before the next tick still counts.
    void steer(Control control);
    void command(Command command) { timeline_.inputs().command(command); }

    /// Plays on to `tick`, checked. False once the round is decided, has failed, or is as long as a file can
    /// be.
    bool play_to(Tick tick);

    [[nodiscard]] Timeline& timeline() { return timeline_; }
    [[nodiscard]] Tick forked_at() const { return forked_at_; }

private:
    [[nodiscard]] bool can_go_on() const;
    void drive_others();

    Tick forked_at_;
    Timeline timeline_;
    Seat seat_;
    Control control_;
    Buttons tapped_ = 0;
    std::optional<Bot> bot_;
    /// What the others did after the fork; they come to rest where the recording ends.
    std::vector<InputChange> script_;
};

}  // namespace undercooked
