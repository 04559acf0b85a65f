// The rig's commands, apart from the parser, which is slow to compile. Each gives its exit code.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "sim/cli/command_line.hpp"

namespace undercooked::rig {

/// Every command's options, as they were typed.
struct Options {
    std::string program;
    bool json = false;
    std::string content_folder;
    std::optional<std::string> out;
    bool no_shrink = false;

    std::string seed;
    std::optional<std::string> level;
    std::optional<int> cooks;
    std::string driver = "swarm";
    bool net = false;
    std::optional<std::string> record;

    std::optional<std::string> seeds;
    std::optional<std::string> time;
    std::optional<int> jobs;
    std::string shard = "1/1";
    bool fail_fast = false;
    bool list_marks = false;
    bool require_marks = false;

    std::string file;
    std::vector<std::string> folders;
    std::optional<int> at;
    bool trace = false;
    bool in_process = false;
    std::optional<std::string> mark;

    std::string goldens_folder = "goldens";
    std::string revision;
    int hesitation = 0;
    bool no_target = false;
};

Expected<int> run_command(const Options& options);
Expected<int> replay_command(const Options& options);
Expected<int> soak_command(const Options& options);
Expected<int> merge_command(const Options& options);
Expected<int> corpus_command(const Options& options);
Expected<int> shrink_command(const Options& options);
Expected<int> view_command(const Options& options);
Expected<int> goldens_check_command(const Options& options);
Expected<int> goldens_update_command(const Options& options);
Expected<int> goldens_pack_command(const Options& options);
Expected<int> selfplay_command(const Options& options);
Expected<int> diff_command(const Options& options);
Expected<int> bisect_command(const Options& options);

}  // namespace undercooked::rig
