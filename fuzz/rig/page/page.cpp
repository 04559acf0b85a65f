// Everything goes in as a data: address in base 64, so no text from a replay is ever part of the markup.
#include "fuzz/rig/page/page.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include "embedded/build_id.hpp"
#include "embedded/page_files.hpp"
#include "embedded/viewer_module.hpp"
#include "sim/content/failure_json.hpp"

namespace undercooked {
namespace {

constexpr std::string_view content_policy =
    "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src data: "
    "'unsafe-inline' 'wasm-unsafe-eval'; style-src data:; img-src data:; connect-src data:\">\n";

std::string_view static_file(std::string_view path) {
    const auto found = std::ranges::find(page_files(), path, &EmbeddedFile::path);
    if (found == page_files().end()) {
        throw std::system_error(ENOENT, std::generic_category(),
                                "the viewer needs static/" + std::string(path));
    }
    return found->bytes;
}

/// Boost's iterators do this bit by bit, at several times the cost, and a page is a megabyte of it.
void append_base64(std::string& text, std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    const auto byte = [&](std::size_t at) { return at < bytes.size() ? bytes[at] & 0xff : 0; };
    const std::size_t start = text.size();
    text.resize(start + (bytes.size() + 2) / 3 * 4);
    char* out = &text[start];
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const int group = byte(at) << 16 | byte(at + 1) << 8 | byte(at + 2);
        *out++ = digits[group >> 18];
        *out++ = digits[group >> 12 & 63];
        *out++ = at + 1 < bytes.size() ? digits[group >> 6 & 63] : '=';
        *out++ = at + 2 < bytes.size() ? digits[group & 63] : '=';
    }
}

/// Quoted, for JSON or for an attribute.
std::string data_address(const std::filesystem::path& name, std::string_view bytes) {
    static const std::map<std::string, std::string> types{
        {".js", "text/javascript"}, {".css", "text/css;charset=utf-8"}, {".svg", "image/svg+xml"}};
    const auto type = types.find(name.extension());
    std::string address = "\"data:" + (type == types.end() ? "" : type->second) + ";base64,";
    append_base64(address, bytes);
    return std::move(address) + '"';
}

/// Replaces each piece of `text` that runs from `opening` to the next `closing` with `edit(what lies
/// between)`.
std::string rewritten(std::string_view text, std::string_view opening, char closing, const auto& edit) {
    std::string result;
    for (std::size_t at = text.find(opening); at != std::string_view::npos; at = text.find(opening)) {
        const std::size_t start = at + opening.size();
        const std::size_t end = text.find(closing, start);
        result.append(text.substr(0, at)).append(edit(text.substr(start, end - start)));
        text.remove_prefix(end + 1);
    }
    return result.append(text);
}

/// A module with a data: address has no folder, so each import is given its whole path, for the import map.
/// That path is added to `imported`. Types are imported in comments, which end otherwise, and need no module.
std::string with_whole_paths(const std::filesystem::path& path, std::vector<std::string>& imported) {
    return rewritten(static_file(path.string()), " from '.", '\n', [&](std::string_view rest) {
        if (!rest.ends_with("';")) {
            return " from '." + std::string(rest) + '\n';
        }
        const std::string relative = '.' + std::string(rest.substr(0, rest.size() - 2));
        imported.push_back((path.parent_path() / relative).lexically_normal());
        return " from '" + imported.back() + "';\n";
    });
}

std::string import_map(const std::string& entry) {
    std::map<std::string, std::string> modules;
    for (std::vector<std::string> wanted{entry}; !wanted.empty();) {
        const std::string path = std::move(wanted.back());
        wanted.pop_back();
        if (!modules.contains(path)) {
            const std::string source = path == "js/assets.js" ? "js/viewer/inlined_assets.js" : path;
            modules[path] = data_address(path, with_whole_paths(source, wanted));
        }
    }
    JsonObject imports;
    for (const auto& [path, address] : modules) {
        imports.raw(path, address);
    }
    return "<script type=\"importmap\">{\"imports\": " + imports.line() + "}</script>\n";
}

std::string inlined_assets(std::span<const Exhibit> exhibits) {
    std::string assets;
    const auto add = [&](const std::string& path, std::string_view bytes) {
        assets += (assets.empty() ? "{\n" : ",\n") + json_string(path) + ": ";
        assets += data_address(path, bytes);
    };
    for (const auto files : {page_files(), viewer_module()}) {
        for (const EmbeddedFile& file : files) {
            if (file.path.starts_with("art/") || file.path.ends_with(".gz")) {
                add(std::string(file.path), file.bytes);
            }
        }
    }
    std::vector<std::string> list;
    for (const Exhibit& exhibit : exhibits) {
        const std::string asset = "rounds/" + std::to_string(list.size());
        add(asset, exhibit.replay_text);
        JsonObject object;
        object.text("title", exhibit.title)
            .text("file", exhibit.file)
            .text("asset", asset)
            .number("safeTicks", exhibit.safe_ticks)
            .text("command", exhibit.command)
            .raw("failure", exhibit.failure ? failure_object(*exhibit.failure).line() : "null");
        list.push_back(object.line());
    }
    add("exhibits.json", JsonObject().text("build", build_id()).raw("exhibits", json_list(list)).line());
    return "<script type=\"application/json\" id=\"inlined\">" + std::move(assets) + "\n}</script>\n";
}

}  // namespace

bool can_make_pages() {
    return !viewer_module().empty();
}

std::string viewer_page(std::span<const Exhibit> exhibits) {
    std::string page = rewritten(static_file("viewer.html"), "<script type=\"module\" src=\"/static/", '"',
                                 [](std::string_view entry) {
                                     return import_map(std::string(entry)) + "<script type=\"module\" src=" +
                                            data_address(entry, "import '" + std::string(entry) + "';");
                                 });
    page = rewritten(page, "\"/static/", '"',
                     [](std::string_view path) { return data_address(path, static_file(path)); });
    page.insert(page.find("<title>"), content_policy);
    return page.insert(page.rfind("</body>"), inlined_assets(exhibits));
}

}  // namespace undercooked
