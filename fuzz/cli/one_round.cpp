// `run` and `replay`. A child plays the round first, so that this process plays only what it survives.
#include <fmt/format.h>

#include "embedded/build_id.hpp"
#include "fuzz/cli/round_file.hpp"
#include "fuzz/cli/sessions.hpp"
#include "fuzz/rig/report/explain.hpp"
#include "fuzz/rig/report/finding_file.hpp"
#include "fuzz/rig/report/trace.hpp"
#include "sim/cli/content_source.hpp"
#include "sim/cli/files.hpp"
#include "sim/codec/hash.hpp"
#include "sim/content/drawing.hpp"
#include "sim/content/report.hpp"
#include "sim/content/text.hpp"

namespace undercooked::rig {
namespace {

struct Played {
    /// As far as it can be played; without a kitchen if it failed before it had one.
    Replay replay;
    std::optional<Finding> finding;
};

/// `known` spares playing a round again only to learn its inputs.
Played play_apart(const Options& options, const Rounds& rounds, std::uint64_t number,
                  const Replay* known = nullptr) {
    if (options.in_process) {
        record_round(rounds, number);
    }
    std::optional<Finding> finding = try_round(rounds, number);
    if (!finding) {
        return {known != nullptr ? *known : record_round(rounds, number), std::nullopt};
    }
    return {finding->replay_text.empty() ? Replay() : survivable_part(replay_of(*finding), finding->failure),
            finding};
}

void add_round(JsonObject& object, const Replay& replay) {
    std::vector<Event> events;
    const Round round = play(replay, [&](const Round& so_far) {
        events.insert(events.end(), so_far.events().begin(), so_far.events().end());
    });
    object.text("level", replay.kitchen->id)
        .text("seed", std::to_string(replay.seed))
        .number("ticks", round.state().tick)
        .text("hash", hash_text(hash_of(round.state())));
    add_state(object, round.kitchen(), round.state()).raw("events", events_json(round.kitchen(), events));
}

void print_passed(const Replay& replay) {
    const Round round = play(replay);
    fmt::print("Seed {}: {}, {}\n\n{}\nHash: {}\n", replay.seed, printable(replay.kitchen->id),
               size_text(replay), draw_kitchen(round.kitchen(), round.state()),
               hash_text(hash_of(round.state())));
    if (!replay.failed_check.empty()) {
        fmt::print("It was saved as failing {}, which it does not do here.\n",
                   in_quotes(replay.failed_check));
    }
    fmt::print("Every check held.\n");
}

int present(const Options& options, const Played& played) {
    const bool playable = played.replay.kitchen != nullptr;
    const std::vector<std::string> trace =
        options.trace && playable ? trace_lines(played.replay) : std::vector<std::string>();
    if (options.json) {
        JsonObject object;
        object.flag("ok", !played.finding).text("build", build_id());
        if (playable) {
            add_round(object, played.replay);
        }
        if (played.finding) {
            object.raw("failure", finding_object(*played.finding).line());
        }
        fmt::print("{}\n", (options.trace ? object.raw("trace", json_list(trace)) : object).line());
    } else if (options.trace) {
        for (const std::string& line : trace) {
            fmt::print("{}\n", line);
        }
        fmt::print(stderr, "{}", played.finding ? played.finding->text : "");
    } else if (played.finding) {
        fmt::print("{}", played.finding->text);
    } else {
        print_passed(played.replay);
    }
    return played.finding ? exit_check_failed : exit_ok;
}

/// The same rounds, failing too if they end in another hash than the recording did.
Rounds held_to_its_hash(const Replay& replay) {
    Rounds rounds = rounds_of(replay);
    rounds.play = [&](std::uint64_t, const Replay&, Trial& trial) {
        play_in_full(replay, trial);
        if (const std::uint64_t hash = hash_of(trial.state()); replay.hash && hash != *replay.hash) {
            trial.fail(
                {"hash", "recorded", replay.ticks,
                 fmt::format(
                     "the final hash differs: it is {}, and the recording's is {}. The file was edited, "
                     "or the rules have changed since build {}",
                     hash_text(hash), hash_text(*replay.hash), in_quotes(replay.build))});
        }
    };
    return rounds;
}

/// A look at an earlier tick does not call the witness.
Rounds only_followed(const Replay& replay) {
    return {rounds_of(replay).opening,
            [&](std::uint64_t, const Replay&, Trial& trial) { trial.follow(replay); }};
}

}  // namespace

Expected<int> run_command(const Options& options) {
    if (options.net) {
        return run_session_command(options);
    }
    TRY(seed, seed_from(options));
    TRY(rounds, seeded_rounds(options));
    Played played = play_apart(options, rounds, seed);
    if (options.record && played.replay.kitchen) {
        const std::string text = played.finding ? played.finding->replay_text : replay_json(played.replay);
        if (const Expected<void> saved = write_file(*options.record, text, IfExists::replace); !saved) {
            return std::unexpected(saved.error());
        }
    }
    if (played.finding) {
        write_up(*played.finding, seed_write_up(options, seed));
    }
    return present(options, played);
}

Expected<int> replay_command(const Options& options) {
    if (names_a_script(options)) {
        return replay_session_command(options);
    }
    TRY(catalogue, load_catalogue(options.content_folder));
    TRY(file, load_round_file(options.file, catalogue));
    Played played = file.replay ? Played{*file.replay, std::nullopt} : play_apart(options, file.rounds, 0);
    const Tick last = played.replay.ticks;
    if (options.at && (*options.at < 0 || *options.at > last)) {
        return refusal("--at", fmt::format("the round's ticks are from 0 to {}, not {}", last, *options.at));
    }
    const bool cut = options.at.value_or(last) < last;
    if (file.replay || cut) {
        Replay replay = played.replay;
        if (cut) {
            replay = {replay.kitchen, replay.seed, replay.cooks, *options.at, replay.inputs};
            std::erase_if(replay.inputs, [&](const InputChange& line) { return line.tick > replay.ticks; });
        }
        played =
            play_apart(options, cut ? only_followed(replay) : held_to_its_hash(replay), replay.seed, &replay);
    }
    if (played.finding) {
        WriteUp how = write_up_from(options, stem_of(options.file), options.file);
        how.arguments = "replay " + shell_word(options.file) + choices_text(options) +
                        (cut ? fmt::format(" --at {}", *options.at) : "");
        how.save = !file.replay;
        // A file that names its failed check was shrunk when it was saved.
        how.shrink &=
            played.finding->failure.check != "hash" && (!file.replay || file.replay->failed_check.empty());
        write_up(*played.finding, how);
    }
    return present(options, played);
}

}  // namespace undercooked::rig
