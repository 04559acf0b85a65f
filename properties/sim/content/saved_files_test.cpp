// Each kind of file, saved in each way that people and their editors save it, reads as the clean one does.
#include <gmock/gmock.h>
#include <iconv.h>

#include <functional>

#include "properties/sim/content/samples.hpp"
#include "sim/content/encoding.hpp"
#include "sim/content/import/importer.hpp"
#include "sim/content/replay_file.hpp"

namespace undercooked {
namespace {

/// By the C library, which shares nothing with the reader. Empty if the text cannot be converted.
std::string converted(std::string text, const char* to, const char* from = "UTF-8") {
    std::string result(4 * text.size(), '\0');
    char* in = text.data();
    char* out = result.data();
    std::size_t unread = text.size();
    std::size_t room = result.size();
    iconv_t converter = iconv_open(to, from);
    iconv(converter, &in, &unread, &out, &room);
    iconv_close(converter);
    return unread == 0 ? result.substr(0, result.size() - room) : "";
}

std::string with_every(std::string text, const std::string& old_part, const std::string& new_part) {
    for (auto at = text.find(old_part); at != std::string::npos;
         at = text.find(old_part, at + new_part.size())) {
        text.replace(at, old_part.size(), new_part);
    }
    return text;
}

/// `read` gives all that it understood, as text.
void expect_same_however_saved(const std::string& clean,
                               const std::function<std::string(std::string)>& read) {
    const std::string windows = with_every(clean, "\n", "\r\n") + "\r\n";
    const std::vector<std::pair<std::string, std::string>> ways{
        {"CRLF", windows},
        {"CR", with_every(clean, "\n", "\r")},
        {"UTF-8 with a mark", "\ufeff" + windows},
        {"Notepad's ANSI", converted(windows, "WINDOWS-1252")},
        {"Notepad's Unicode", converted("\ufeff" + windows, "UTF-16LE")},
        {"Notepad's Unicode big endian", converted("\ufeff" + windows, "UTF-16BE")},
        {"tabs", with_every(clean, "\n  ", "\n\t")},
        {"blanks around lines", "\n\n" + with_every(clean, "\n", " \t\n\n") + "\n"},
        {"copied from a page", with_every(clean, "  ", "\u00a0\u00a0")}};
    const std::string expected = read(clean);
    for (const auto& [way, bytes] : ways) {
        EXPECT_NE(bytes, clean) << way;
        EXPECT_EQ(read(bytes), expected) << way;
    }
}

const std::string western_name = "„Spaß“ à l’œuf – 5 €";
const std::string western_level =
    edited(sample_level, {{"Sample", western_name}, {"#=TB=S", "  §B=S"}, {"\"T\"", "\"§\""}});

TEST(SavedFiles, ALevel) {
    expect_same_however_saved(western_level, [](const std::string& bytes) {
        const auto kitchen = must(read_level(bytes, "f", shipped().book));
        EXPECT_EQ(kitchen->name, western_name);
        return level_json(*kitchen);
    });
}

TEST(SavedFiles, TheRecipes) {
    const std::string book =
        with_every(edited(sample_book, {{"Tomato soup", western_name}}), "tomato", "pâté");
    expect_same_however_saved(
        book, [](const std::string& bytes) { return book_json(must(read_book(bytes, "f"))); });
}

TEST(SavedFiles, AReplay) {
    expect_same_however_saved(
        edited(sample_replay, {{"\"01_first_kitchen\"", western_level}}),
        [](const std::string& bytes) { return replay_json(must(read_replay(bytes, "f", shipped()))); });
}

TEST(SavedFiles, ALayout) {
    const std::string layout =
        "{  # Küche für zwei\n  'grid': '''XOPXXX\n  X1  2X\n  XDSXXX''',\n  'Größe': 1\n}";
    expect_same_however_saved(layout, [](const std::string& bytes) {
        const Import imported = must(import_layout(bytes, "f", "room"));
        EXPECT_THAT(imported.notes, testing::Contains(testing::HasSubstr("Größe")));
        return level_json(imported.kitchen);
    });
}

TEST(SavedFiles, EveryByteOfWindows1252MeansWhatItDoesToTheCLibrary) {
    for (int byte = 0x80; byte <= 0xff; ++byte) {
        const std::string bytes(5, static_cast<char>(byte));
        const std::string text = converted(bytes, "UTF-8", "WINDOWS-1252");
        EXPECT_EQ(decoded_file(bytes), text.empty() ? bytes : text) << byte;
    }
}

TEST(SavedFiles, AnotherCodePageOrDamagedUtf8IsRefusedAndNotGarbled) {
    for (const std::string& name : {converted("Кухня", "WINDOWS-1251"), converted("Κουζίνα", "WINDOWS-1253"),
                                    converted("台所。", "SHIFT_JIS"), std::string("Café, caf\xe9")}) {
        EXPECT_THAT(refusal_of(sample_with({{"Sample", name}})),
                    testing::MatchesRegex("f:4:[0-9]+: this is not UTF-8 text; save the file as UTF-8"));
    }
}

}  // namespace
}  // namespace undercooked
