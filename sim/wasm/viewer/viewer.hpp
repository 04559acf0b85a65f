// The viewer's page without its pixels: a file, and the round on show, which is the file's or a fork of it.
#pragma once

#include "sim/content/error.hpp"
#include "sim/wasm/viewer/takeover.hpp"

namespace undercooked {

class Viewer {
public:
    /// `safe_ticks` is how far the rig has played the file and lived. Without it, a replay that was saved
    /// for a crash or a hang stops short of its last substep, which would take the page with it.
    static Expected<std::unique_ptr<Viewer>> open(std::string_view text, const std::string& file,
                                                  std::optional<Tick> safe_ticks);

    Viewer(Replay replay, Tick ticks);

    /// The `Recording` of static/js/viewer/tape.js: what the file says of itself.
    [[nodiscard]] std::string recording_json() const;

    [[nodiscard]] Timeline& shown() { return takeover_ ? takeover_->timeline() : recorded_; }
    /// Null while the file's own round is on show.
    [[nodiscard]] Takeover* takeover() { return takeover_.get(); }

    /// Forks the round on show, and shows the fork.
    Takeover& take_over(Tick tick, Seat seat, Others others);
    void drop_takeover() { takeover_.reset(); }

    /// The replay file of the round on show.
    [[nodiscard]] std::string saved(std::string_view build);

private:
    Replay file_;
    Timeline recorded_;
    std::unique_ptr<Takeover> takeover_;
};

}  // namespace undercooked
