// Swarm testing: each seed leaves out most kinds of fault, so that those it keeps come often and meet.
#include "fuzz/network/script/scenario.hpp"

#include "sim/generate/draws.hpp"
#include "sim/generate/generate.hpp"

namespace undercooked::network {
namespace {

constexpr std::array<std::string_view, 21> first_names{"ann", "bob", "cat", "dan", "eve", "fay", "gus",
                                                       "hal", "ivy", "joe", "kim", "lee", "max", "ned",
                                                       "oli", "pam", "ray", "sue", "tom", "una", "vic"};
constexpr int deed_count = static_cast<int>(Deed::drain) + 1;

/// Rounds are cut short, since the network's bugs live where they begin and end.
Kitchens draw_levels(const Kitchens& shipped, Random random) {
    Kitchens levels;
    for (int left = random.between(1, 2); left > 0; --left) {
        Kitchen kitchen = one_in(random, 2) ? *any_of(random, shipped) : generate_kitchen(random.next());
        kitchen.id = "level_" + std::to_string(levels.size() + 1);
        kitchen.level.time_ticks = any_of(random, {2, 5, 15, 30, 45}) * ticks_per_second;
        if (one_in(random, 3)) {
            kitchen.level.target_score.fill(1);
        }
        levels.push_back(std::make_shared<const Kitchen>(std::move(kitchen)));
    }
    return levels;
}

Limits draw_limits(Random random) {
    const Limits usual;
    return {.max_spectators = any_of(random, {0, 1, 2, usual.max_spectators, usual.max_spectators}),
            .max_send_queue_bytes = any_of(random, {32 * 1024, usual.max_send_queue_bytes}),
            .idle_timeout_s = any_of(random, {9, usual.idle_timeout_s}),
            .empty_room_timeout_s = one_in(random, 8) ? usual.empty_room_timeout_s : any_of(random, {3, 20}),
            .idle_room_timeout_s = one_in(random, 8) ? 10 : usual.idle_room_timeout_s};
}

Person draw_person(std::string_view name, int room, bool player, Random& random) {
    return {.name = std::string(name),
            .room = room,
            .latency_ms = any_of(random, {0, 2, 15, 15, 40, 90, 200, 450}),
            .jitter_ms = any_of(random, {0, 0, 0, 5, 30, 250}),
            .clock_permille = any_of(random, {0, 0, 0, 0, 1, -1, 50, -50, 150, -150}),
            .frame_ms = any_of(random, {16, 33, 50, 50, 100, 100}),
            .picture_ms = any_of(random, {0, 90, 290, 290, 290, 900, 900, 900}),
            .hands = static_cast<Hands>(weighted(random, {1, 6, 1, 2})),
            .eager = player || !one_in(random, 5),
            .spectate = !player && one_in(random, 2),
            .json = one_in(random, 100),
            .stars = one_in(random, 3)};
}

void add_step(Script& script, const Step& step) {
    script.steps.insert(std::ranges::upper_bound(script.steps, step.at_ms, {}, &Step::at_ms), step);
}

void add_people(Script& script, int cooks, Random random) {
    for (int room = weighted(random, {6, 3, 1}); room >= 0; --room) {
        const int players = cooks != 0 ? cooks : 1 + weighted(random, {2, 1, 1, 6});
        const int extras = weighted(random, {5, 3, 1, 1});
        for (int place = 0; place < players + extras; ++place) {
            const bool player = place < players;
            const std::string_view name = first_names[script.people.size()];
            script.people.push_back(draw_person(name, room, player, random));
            const int by_ms = player && (cooks != 0 || !one_in(random, 8)) ? 600 : script.calm_at_ms;
            add_step(script, {random.below(by_ms), Deed::open, std::string(name)});
        }
    }
}

/// Each bound lies a little past some timeout, so that faults end on both sides of it.
int draw_length_ms(Random& random) {
    return random.between(1, any_of(random, {120, 700, 1500, 1500, 6000, 6000, 13'000, 40'000}));
}

Step draw_step(Step step, const Script& script, Random& random) {
    step.who = befalls_server(step.deed) ? "" : step.who;
    step.for_ms = lasts(step.deed) ? draw_length_ms(random) : 0;
    if (step.deed == Deed::say) {
        step.text = draw_command(script, random);
    } else if (step.deed == Deed::send_bytes) {
        step.text = draw_bytes(random);
    } else if (step.deed == Deed::flood) {
        const std::string taps =
            any_of(random, {R"({"type":"input","seq":#,"act":?})", R"({"type":"input","seq":9000,"act":?})"});
        step.text = one_in(random, 3) ? draw_command(script, random) : taps;
        step.times = any_of(random, {5, 100, 500});
    } else if (has_text(step.deed)) {
        step.text = draw_nonsense(random);
    }
    return step;
}

/// Two faults bite only with help: a late hello needs a new socket, and a full queue needs long snapshots.
void sharpen(Script& script, const Step& step, Random& random) {
    if (step.deed == Deed::late_hello && one_in(random, 2)) {
        add_step(script, {step.at_ms, Deed::cut, step.who});
    } else if (step.deed == Deed::stop_reading && step.for_ms > 4000 && one_in(random, 2)) {
        std::ranges::find(script.people, step.who, &Person::name)->json = true;
    }
}

void add_steps(Script& script, Random random) {
    std::array<int, deed_count> weights{};
    for (int& weight : weights) {
        weight = one_in(random, 3) ? random.between(1, 4) : 0;
    }
    weights[static_cast<int>(Deed::say)] = any_of(random, {1, 4, 12});
    weights[static_cast<int>(Deed::open)] += weights[static_cast<int>(Deed::close)];
    weights[static_cast<int>(Deed::drain)] = 0;
    Step last{.who = script.people[0].name};
    for (int left = random.between(0, script.calm_at_ms / any_of(random, {500, 2000, 5000})); left > 0;
         --left) {
        // Faults come in bunches, often to one person: the second strikes while the first is being mended.
        const bool bunched = one_in(random, 2);
        const int at_ms = bunched ? last.at_ms + random.below(any_of(random, {30, 600, 6000}))
                                  : random.below(script.calm_at_ms);
        last = draw_step(
            {std::min(at_ms, script.calm_at_ms), static_cast<Deed>(weighted(random, weights)),
             bunched && !last.who.empty() && !one_in(random, 3) ? last.who
                                                                : any_of(random, script.people).name},
            script, random);
        add_step(script, last);
        sharpen(script, last, random);
    }
    if (one_in(random, 6)) {
        // Rounds begin a few seconds after people arrive.
        add_step(script, {random.between(1500, 3500), Deed::sleep, any_of(random, script.people).name,
                          random.between(3000, 9000)});
    }
    if (one_in(random, 12)) {
        const int at_ms = random.between(script.calm_at_ms / 2, script.calm_at_ms);
        add_step(script, draw_step({at_ms, Deed::drain}, script, random));
    }
}

}  // namespace

Script draw_script(std::uint64_t seed, const Kitchens& shipped, const Choices& choices) {
    Random length(seed, "length");
    Script script{
        .seed = seed,
        .levels = choices.kitchen ? Kitchens{choices.kitchen} : draw_levels(shipped, Random(seed, "levels")),
        .limits = draw_limits(Random(seed, "limits")),
        .calm_at_ms = any_of(length, {10'000, 30'000, 60'000})};
    add_people(script, choices.cooks, Random(seed, "people"));
    add_steps(script, Random(seed, "steps"));
    return script;
}

}  // namespace undercooked::network
