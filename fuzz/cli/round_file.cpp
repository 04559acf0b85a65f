#include "fuzz/cli/round_file.hpp"

#include "embedded/build_id.hpp"
#include "fuzz/rig/play/determinism.hpp"
#include "fuzz/rig/play/script.hpp"
#include "sim/cli/files.hpp"

namespace undercooked::rig {

/// Any bytes are a script, so a damaged replay must not be taken for one: that would pass in silence.
static bool is_fuzzers_input(const std::filesystem::path& path, std::string_view bytes) {
    const std::string name = path.filename().string();
    constexpr std::array<std::string_view, 5> artifact_names{"crash-", "timeout-", "oom-", "leak-",
                                                             "slow-unit-"};
    constexpr std::size_t sha1_digits = 40;
    const bool named_so =
        std::ranges::any_of(artifact_names, [&](std::string_view word) { return name.contains(word); }) ||
        (name.size() == sha1_digits && name.find_first_not_of("0123456789abcdef") == std::string::npos);
    const bool binary = std::ranges::any_of(bytes, [](unsigned char byte) { return byte < '\t'; });
    const bool marked_utf16 = bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff");
    return !name.ends_with(".json") && (named_so || (binary && !marked_utf16));
}

Rounds scripted_rounds(const Catalogue& catalogue, std::vector<std::string> scripts) {
    const auto reader = std::make_shared<Scripts>(catalogue.levels);
    const auto script =
        [all = std::make_shared<std::vector<std::string>>(std::move(scripts))](std::uint64_t place) {
            return Script(reinterpret_cast<const std::uint8_t*>((*all)[place].data()), (*all)[place].size());
        };
    return {[=](std::uint64_t place) { return reader->opening(script(place)); },
            [=](std::uint64_t place, const Replay&, Trial& trial) {
                Scripts::play(script(place), trial);
                check_determinism(trial);
                trial.call_witness();
            }};
}

Expected<RoundFile> load_round_file(const std::filesystem::path& path, const Catalogue& catalogue) {
    TRY(bytes, read_file(path, replay_limit_bytes));
    if (is_fuzzers_input(path, bytes)) {
        return RoundFile{scripted_rounds(catalogue, {bytes}), nullptr};
    }
    TRY(read, read_replay(bytes, path.string(), catalogue));
    const auto replay = std::make_shared<const Replay>(std::move(read));
    return RoundFile{rounds_of(*replay), replay};
}

std::string stem_of(const std::filesystem::path& path) {
    const std::filesystem::path stem = path.extension() == ".json" ? path.stem() : path.filename();
    return stem.extension() == ".replay" ? stem.stem() : stem;
}

Replay record_round(const Rounds& rounds, std::uint64_t number) {
    const Replay opening = rounds.opening(number);
    Trial trial(opening);
    rounds.play(number, opening, trial);
    Replay replay = trial.replay();
    replay.build = build_id();
    return replay;
}

}  // namespace undercooked::rig
