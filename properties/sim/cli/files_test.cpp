#include "sim/cli/files.hpp"

#include <gmock/gmock.h>

#include "properties/sim/content/samples.hpp"
#include "properties/support/programs.hpp"
#include "sim/cli/content_source.hpp"

namespace undercooked {
namespace {

using testing::HasSubstr;

TEST(Files, ReadUpToALimit) {
    const ScratchFolder folder;
    folder.write("a", std::string(100'000, 'x'));
    EXPECT_EQ(must(read_file(folder / "a", 100'000)).size(), 100'000U);
    EXPECT_THAT(refusal_of(read_file(folder / "a", 99'999)),
                HasSubstr("a: is larger than the limit of 99999 bytes"));
    EXPECT_THAT(refusal_of(read_file("/dev/zero", 99'999)), HasSubstr("is larger than the limit"));
    EXPECT_THAT(refusal_of(read_file(folder / "b", 9)), HasSubstr("b: cannot read: No such file"));
    EXPECT_THAT(refusal_of(read_file(folder / ".", 99'999)), HasSubstr("cannot read: Is a directory"));
}

TEST(Files, AreReplacedOnlyWhenAskedAndLeaveNoDraft) {
    const ScratchFolder folder;
    EXPECT_TRUE(write_file(folder / "new/a", "one", IfExists::refuse));
    EXPECT_THAT(refusal_of(write_file(folder / "new/a", "two", IfExists::refuse)),
                HasSubstr("already exists"));
    EXPECT_EQ(folder.read("new/a"), "one");
    EXPECT_TRUE(write_file(folder / "new/a", "three", IfExists::replace));
    EXPECT_EQ(folder.read("new/a"), "three");
    EXPECT_THAT(refusal_of(write_file(folder / "new", "x", IfExists::replace)), HasSubstr("cannot write"));
    EXPECT_THAT(refusal_of(write_file(folder / "new/a/b", "x", IfExists::replace)),
                HasSubstr("cannot write"));
    EXPECT_EQ(std::distance(std::filesystem::recursive_directory_iterator(folder / "."), {}), 2);
}

TEST(Files, AreWrittenThroughALink) {
    const ScratchFolder folder;
    folder.write("real", "one");
    std::filesystem::create_symlink("real", folder / "link");
    EXPECT_TRUE(write_file(folder / "link", "two", IfExists::replace));
    EXPECT_EQ(folder.read("real"), "two");
}

TEST(ContentSource, TakesAnIdOrAFile) {
    const ScratchFolder folder;
    folder.write("mine", sample_level);
    folder.write("a.replay.json", sample_replay);
    EXPECT_EQ(must(load_level("01_first_kitchen", shipped()))->id, "01_first_kitchen");
    EXPECT_EQ(must(load_level((folder / "mine").string(), shipped()))->id, "sample");
    EXPECT_THAT(refusal_of(load_level("nowhere", shipped())), HasSubstr("unknown level"));
    EXPECT_THAT(refusal_of(load_level("nowhere.json", shipped())), HasSubstr("cannot read"));
    EXPECT_EQ(must(load_replay(folder / "a.replay.json", shipped())).ticks, 60);
}

}  // namespace
}  // namespace undercooked
