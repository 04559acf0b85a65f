# Writes `output`, which defines the function `name` over the files `paths` below `base`.
cmake_minimum_required(VERSION 4.4)

set(rows "")
foreach(path IN LISTS paths)
    file(SIZE ${base}/${path} size)
    file(READ ${base}/${path} hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    string(APPEND rows "        {R\"(${path})\", {\"${bytes}\", ${size}}},\n")
endforeach()
list(LENGTH paths count)
file(WRITE ${output} "#include \"embedded/${name}.hpp\"

#include <array>

std::span<const undercooked::EmbeddedFile> undercooked::${name}() {
    static constexpr std::array<EmbeddedFile, ${count}> files{{
${rows}    }};
    return files;
}
")
