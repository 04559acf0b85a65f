#include "fuzz/rig/play/script.hpp"

#include "fuzz/rig/drivers/crew.hpp"
#include "sim/generate/generate.hpp"
#include "sim/plan/flow.hpp"

namespace undercooked {
namespace {

constexpr std::size_t header_bytes = 4;
constexpr std::size_t order_bytes = 4;
/// First bytes from this one up choose a shipped kitchen; the others are seeds for the generator.
constexpr int first_shipped = 224;
/// No order may wait longer, nor a script last longer, or slow inputs would crowd out the rest.
constexpr Tick longest_wait = 850;
constexpr Tick longest_script = 3000;

constexpr int button_bits = act_button | dash_button | throw_button;

enum class Verb : std::uint8_t { use, send, use_on_a_timer, contest, control, habit, wait, command };

/// By the upper bits of an order's first byte; the lowest two are the seat.
constexpr std::array<Verb, 16> verbs{Verb::use,
                                     Verb::use,
                                     Verb::use,
                                     Verb::use,
                                     Verb::use,
                                     Verb::use,
                                     Verb::send,
                                     Verb::use_on_a_timer,
                                     Verb::use_on_a_timer,
                                     Verb::contest,
                                     Verb::control,
                                     Verb::control,
                                     Verb::habit,
                                     Verb::habit,
                                     Verb::wait,
                                     Verb::command};

Move move_of(std::uint8_t x, std::uint8_t y) {
    return {static_cast<std::int8_t>(x), static_cast<std::int8_t>(y)};
}

/// One byte aborts. The others are for the perk cards, which are seldom on the table.
Command command_of(std::uint8_t byte) {
    return byte == 1 ? Command::abort : card_command(byte % card_command_count);
}

class Performance {
public:
    explicit Performance(Trial& trial) : trial_(trial), crew_(trial) {}

    void obey(std::span<const std::uint8_t, order_bytes> order) {
        const auto seat = static_cast<Seat>((order[0] & 3) % trial_.state().crew);
        const Errand errand{.fixture = fixture_of(order[1], order[2]),
                            .hold_ticks = order[3] < 192 ? never : order[3] - 191,
                            .from_the_side = (order[0] & 0x80) != 0};
        crew_.reseed(order[3]);
        switch (verbs[order[0] >> 2 & 15]) {
            case Verb::use:
                return run_errand(seat, errand);
            case Verb::send:
                return crew_.errands().give(trial_.state(), seat, errand);
            case Verb::use_on_a_timer:
                return run_errand(seat,
                                  crew_.on_a_timer(seat, errand.fixture, longest_wait).value_or(errand));
            case Verb::contest:
                return contest(seat, errand.fixture);
            case Verb::control:
                crew_.hold(seat, {move_of(order[1], order[2]), static_cast<Buttons>(order[3] & button_bits)});
                return wait(order[3] >> 3);
            case Verb::habit:
                crew_.set_habit(seat, static_cast<Habit>(order[1] % habit_count));
                return wait(order[2]);
            case Verb::wait:
                return wait(order[1]);
            case Verb::command:
                trial_.command(command_of(order[1]));
                return wait(1);
        }
    }

    [[nodiscard]] bool goes_on() const { return trial_.undecided() && trial_.state().tick < longest_script; }

private:
    /// A kind and then one of that kind, so that an order means much the same in another kitchen.
    [[nodiscard]] FixtureId fixture_of(std::uint8_t kind, std::uint8_t which) const {
        const auto& by_kind = crew_.fixtures_by_kind();
        const std::vector<FixtureId>& of_a_kind = by_kind[kind % by_kind.size()];
        return of_a_kind[which % of_a_kind.size()];
    }

    void wait(Tick ticks) {
        for (; ticks > 0 && goes_on(); --ticks) {
            crew_.drive();
            trial_.advance();
        }
    }

    void run_errand(Seat seat, const Errand& errand) {
        crew_.hold(seat, {});
        crew_.errands().give(trial_.state(), seat, errand);
        while (crew_.errands().busy(seat) && goes_on()) {
            wait(1);
        }
    }

    void contest(Seat seat, FixtureId id) {
        const Errand errand{
            .fixture = id, .cue = Cue::rival, .press_at = trial_.state().tick + 60, .from_the_side = true};
        crew_.errands().give(trial_.state(), static_cast<Seat>((seat + 1) % trial_.state().crew), errand);
        run_errand(seat, errand);
    }

    Trial& trial_;
    Crew crew_;
};

Script after_header(Script script) {
    return script.subspan(std::min(script.size(), header_bytes));
}

}  // namespace

Replay Scripts::opening(Script script) {
    std::array<std::uint8_t, header_bytes> header{};
    std::ranges::copy(script.first(std::min(script.size(), header_bytes)), header.begin());
    Choice& choice = choices_[header[0]];
    if (!choice.kitchen) {
        choice.kitchen = header[0] >= first_shipped && !shipped_.empty()
                             ? shipped_[header[0] % shipped_.size()]
                             : std::make_shared<const Kitchen>(generate_kitchen(header[0]));
        choice.smallest_crew = smallest_crew(choice.kitchen->level);
    }
    const auto largest = static_cast<int>(choice.kitchen->level.starts.size());
    return {.kitchen = choice.kitchen,
            .seed = header[2] * 256U + header[3],
            .cooks = largest - header[1] % (largest - choice.smallest_crew + 1)};
}

void Scripts::play(Script script, Trial& trial) {
    Performance performance(trial);
    for (Script rest = after_header(script); rest.size() >= order_bytes && performance.goes_on();
         rest = rest.subspan(order_bytes)) {
        performance.obey(rest.first<order_bytes>());
    }
    trial.advance();
}

void Scripts::play_as_controls(Script script, Trial& trial) {
    // Two bytes a cook: the move, with the buttons in the lowest bits of its x.
    const std::size_t crew = trial.state().crew;
    for (Script rest = after_header(script); rest.size() >= 2 * crew && trial.undecided();
         rest = rest.subspan(2 * crew)) {
        for (Seat seat = 0; seat < static_cast<Seat>(crew); ++seat) {
            const std::uint8_t x = rest[2 * seat];
            trial.set(seat,
                      {move_of(x & ~button_bits, rest[2 * seat + 1]), static_cast<Buttons>(x & button_bits)});
        }
        trial.advance();
    }
}

}  // namespace undercooked
