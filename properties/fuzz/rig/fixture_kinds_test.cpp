// A kind of fixture has a piece in many places. For one that was just added to `FixtureKind`, this names
// each piece that it still lacks.
#include <fstream>
#include <set>
#include <sstream>

#include "properties/fuzz/rig/played.hpp"
#include "properties/support/paths.hpp"
#include "sim/generate/generate.hpp"

namespace undercooked {
namespace {

/// Whether the file, or any file in the folder, has the word.
bool mentions(std::string_view place, const std::string& word) {
    const auto has_it = [&](const std::filesystem::path& file) {
        std::ostringstream text;
        text << std::ifstream(file).rdbuf();
        return text.str().contains(word);
    };
    const std::filesystem::path path = source_path(place);
    return std::filesystem::is_directory(path)
               ? std::ranges::any_of(std::filesystem::recursive_directory_iterator(path), has_it)
               : has_it(path);
}

/// What some seeds' kitchens and rounds showed of each kind.
struct Sightings {
    std::set<FixtureKind> placed;
    std::set<FixtureKind> lost_in_a_file;
    std::set<FixtureKind> used;
    std::set<FixtureKind> failed_a_check;

    void read_back(const Kitchen& kitchen) {
        const auto read = read_level(level_json(kitchen), "", {});
        for (const FixtureSpec& fixture : kitchen.level.fixtures) {
            placed.insert(fixture.kind);
            if (!read || (*read)->level.grid[fixture.cell.y][fixture.cell.x].kind != fixture.kind) {
                lost_in_a_file.insert(fixture.kind);
            }
        }
    }

    void play(const std::shared_ptr<const Kitchen>& kitchen) {
        Trial trial({kitchen, 1, max_cooks});
        const auto& fixtures = kitchen->level.fixtures;
        for (Swarm swarm(trial, Driver::swarm); trial.undecided() && trial.state().tick < 500;) {
            swarm.drive();
            trial.advance();
            for (const Event& event : trial.round().events()) {
                // A kind with no rule of its own falls through to the window's.
                if (event.fixture != no_fixture && event.type != EventType::denied &&
                    (event.type == EventType::served) ==
                        (fixtures[event.fixture].kind == FixtureKind::serve)) {
                    used.insert(fixtures[event.fixture].kind);
                }
            }
        }
        if (trial.failure() && trial.failure()->fixture != no_fixture) {
            failed_a_check.insert(fixtures[trial.failure()->fixture].kind);
        }
    }
};

std::vector<std::string> missing_pieces(FixtureKind kind, const std::string& name, const Sightings& seen) {
    const std::vector<std::pair<bool, std::string>> pieces{
        {seen.placed.contains(kind), "a line in `furniture`, in sim/generate/furnish.cpp"},
        {!seen.lost_in_a_file.contains(kind), "a legend entry that reads back, in sim/content"},
        {seen.used.contains(kind), "a rule that a press reaches, from sim/kernel/rules/press.hpp"},
        {!seen.failed_a_check.contains(kind), "its answers and effects, in sim/check/recount"},
        {mentions("docs/schemas", '"' + name + '"'), "its name in the level's schema, in docs/schemas"},
        {mentions("docs/rules.md", '`' + name + '`'), "its row in docs/rules.md"},
        {mentions("static", name), "its art, in static/"}};
    std::vector<std::string> missing;
    for (const auto& [present, piece] : pieces) {
        if (!present) {
            missing.push_back(piece);
        }
    }
    return missing;
}

TEST(FixtureKinds, EachHasEveryPiece) {
    Sightings seen;
    // A dish is the last thing that a short round comes to, so the search goes on until one is served.
    for (std::uint64_t seed = 0; seed < 25 || (seed < 300 && !seen.used.contains(FixtureKind::serve));
         ++seed) {
        const auto kitchen = std::make_shared<const Kitchen>(generate_kitchen(seed));
        seen.read_back(*kitchen);
        seen.play(kitchen);
    }
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<FixtureKind>>([&](auto kind) {
        if (kind.value != FixtureKind::none) {
            EXPECT_THAT(missing_pieces(kind.value, kind.name, seen), testing::IsEmpty())
                << "is what " << kind.name << " lacks";
        }
    });
    EXPECT_EQ(missing_pieces(static_cast<FixtureKind>(99), "waffle_iron", seen).size(), 5U);
}

}  // namespace
}  // namespace undercooked
