# Writes `output`, and leaves it untouched while the id stays the same.
cmake_minimum_required(VERSION 4.4)

if(EXISTS ${source}/.git)
    execute_process(COMMAND git -C ${source} describe --always --dirty
                    OUTPUT_VARIABLE commit OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
endif()
if(commit)
    string(APPEND version "+${commit}")
endif()
file(CONFIGURE OUTPUT ${output} @ONLY CONTENT "#include \"embedded/build_id.hpp\"

std::string_view undercooked::build_id() {
    return \"@version@\";
}
")
