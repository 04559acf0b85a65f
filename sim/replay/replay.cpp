#include "sim/replay/replay.hpp"

namespace undercooked {

void record_input(std::vector<InputChange>& lines, Tick tick, const Input& input) {
    for (const Seat seat : std::span(input.arrival).first(input.changed)) {
        lines.push_back({.tick = tick, .control = input.control(seat), .cook = seat});
    }
    if (input.command != Command::none) {
        lines.push_back({.tick = tick, .command = input.command});
    }
}

void InputPlayer::feed(Tick tick, InputBuilder& inputs) {
    for (; !rest_.empty() && rest_.front().tick <= tick; rest_ = rest_.subspan(1)) {
        const InputChange& line = rest_.front();
        if (line.command == Command::none) {
            inputs.set(line.cook, line.control);
        } else {
            inputs.command(line.command);
        }
    }
}

}  // namespace undercooked
