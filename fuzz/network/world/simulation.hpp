// The event loop. There are few actors, so each is simply asked when it is next due.
#pragma once

#include <functional>

#include "fuzz/network/world/session.hpp"
#include "fuzz/network/world/tab.hpp"

namespace undercooked::network {

class Simulation {
public:
    Simulation(const Script& script, Playing playing);

    void play_steps();
    /// In recovery.cpp.
    void recover();

    Journal journal;

private:
    /// Runs every event before `end`. False once the session has failed, or has gone as far as was asked.
    bool run_to(Micros end);
    void take(const Step& step);
    bool take(const Step& step, Visitor& visitor);
    Visitor& add_visitor(const Person& person);
    void open_tab(Visitor& visitor);

    /// Runs until `lacking` has nothing to name, and fails with its words if that takes longer than this.
    bool await(const char* clause, Micros within_us, const std::function<std::string()>& lacking);
    bool resynchronise();
    bool play_a_round();
    void rescue(int room);
    void leave();

    const Script& script_;
    Micros until_;
    Backend backend_;
    std::deque<Visitor> visitors_;
    /// Oldest first.
    std::vector<std::unique_ptr<Tab>> tabs_;
};

}  // namespace undercooked::network
