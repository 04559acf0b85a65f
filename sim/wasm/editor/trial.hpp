// The bot plays a draft, checked, only as far ahead as somebody is watching.
#pragma once

#include "sim/bot/bot.hpp"
#include "sim/replay/timeline.hpp"

namespace undercooked {

class Trial {
public:
    /// The pause after each thing that a cook does, with which the campaign's targets were set.
    static constexpr Tick hesitation_ticks = 12;

    Trial(std::shared_ptr<const Kitchen> kitchen, std::uint64_t seed, int cooks);

    /// Plays on to `tick`. False once the round is decided or has broken an invariant.
    bool play_to(Tick tick);

    [[nodiscard]] Timeline& timeline() { return timeline_; }

    /// The `Standing` of static/js/editor/rules.js.
    [[nodiscard]] std::string standing_json() const;

private:
    [[nodiscard]] bool undecided() const;

    Timeline timeline_;
    Bot bot_;
};

}  // namespace undercooked
