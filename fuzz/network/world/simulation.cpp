// Ties go to the server, and then to the older tab, so the order of events depends on the script alone.
#include "fuzz/network/world/simulation.hpp"

#include "fuzz/network/report/timeline.hpp"

namespace undercooked::network {

std::vector<std::string> session_mark_names() {
    std::vector<std::string> names;
    const auto add = [&](auto each) { names.emplace_back(each.name); };
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Deed>>(add);
    boost::mp11::mp_for_each<boost::describe::describe_enumerators<Mark>>(add);
    return names;
}

Simulation::Simulation(const Script& script, Playing playing)
    : journal{.timeline = playing.timeline},
      script_(script),
      until_(playing.until),
      backend_(journal, script) {
    for (const Person& person : script.people) {
        add_visitor(person);
    }
}

Visitor& Simulation::add_visitor(const Person& person) {
    return visitors_.emplace_back(Visitor{person, Random(script_.seed, person.name)});
}

void Simulation::open_tab(Visitor& visitor) {
    tabs_.push_back(std::make_unique<Tab>(journal, backend_, visitor, script_));
}

bool Simulation::run_to(Micros end) {
    const Micros stop = std::min(end, until_);
    while (!journal.failure) {
        Micros soonest = std::max(journal.now, backend_.due());
        Tab* next = nullptr;
        for (const auto& tab : tabs_) {
            if (const Micros due = std::max(journal.now, tab->due()); due < soonest) {
                soonest = due;
                next = tab.get();
            }
        }
        if (soonest >= stop) {
            journal.now = std::max(journal.now, stop);
            break;
        }
        journal.now = soonest;
        note_activity(Activity::simulation, static_cast<Tick>(soonest / tick_us));
        next == nullptr ? backend_.run() : next->run();
    }
    std::erase_if(tabs_, [](const auto& tab) { return tab->closed(); });
    return !journal.failure && journal.now < until_;
}

void Simulation::play_steps() {
    for (const Step& step : script_.steps) {
        if (run_to(step.at_ms * millisecond_us)) {
            take(step);
        }
    }
}

void Simulation::take(const Step& step) {
    const std::string who = befalls_server(step.deed) ? "server" : step.who;
    if (journal.timeline != nullptr) {
        journal.note(who, "** {}", step_text(step));
    }
    if (step.deed == Deed::pause) {
        backend_.pause(journal.now + step.for_ms * millisecond_us);
    } else if (step.deed == Deed::drain) {
        backend_.drain(step.for_ms * millisecond_us);
    } else if (!take(step, *std::ranges::find(visitors_, who,
                                              [](const Visitor& each) { return each.person.name; }))) {
        return;
    }
    journal.mark(step.deed);
}

bool Simulation::take(const Step& step, Visitor& visitor) {
    Tab* tab = nullptr;
    for (const auto& each : tabs_) {
        tab = &each->visitor == &visitor ? each.get() : tab;
    }
    const Micros length_us = step.for_ms * millisecond_us;
    switch (step.deed) {
        case Deed::open:
        case Deed::close:
            if (tab != nullptr) {
                tab->close();
            }
            [[fallthrough]];
        case Deed::duplicate:
            if (step.deed != Deed::close) {
                open_tab(visitor);
            }
            return tab != nullptr || step.deed == Deed::open;
        case Deed::late_hello:
            visitor.late_hello_us = length_us;
            return true;
        case Deed::stranger: {
            Socket& socket = backend_.connect(visitor, visitor.person.name + "?");
            socket.listened_to = false;
            socket.send_up({FrameKind::text, step.text}, journal.now);
            return true;
        }
        case Deed::offline:
            visitor.offline_until = journal.now + length_us;
            [[fallthrough]];
        default:
            return tab != nullptr && tab->suffer(step);
    }
}

Played play_session(const Script& script, Playing playing) {
    Simulation simulation(script, playing);
    simulation.play_steps();
    simulation.recover();
    const Journal& journal = simulation.journal;
    const std::uint64_t hash = journal.failure ? 0 : Random(journal.digest + journal.now).next();
    return {{journal.failure, hash, journal.ticks, journal.marks}, journal.now};
}

}  // namespace undercooked::network
