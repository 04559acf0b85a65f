// Who sent what, in words. A message is noted when it arrives.
#pragma once

#include "fuzz/network/world/journal.hpp"
#include "sim/protocol/frame.hpp"

namespace undercooked::network {

void add_message(Journal& journal, std::string_view from, std::string_view to, Frame frame, Micros sent_at);

inline void note_message(Journal& journal, std::string_view from, std::string_view to, Frame frame,
                         Micros sent_at) {
    if (journal.timeline != nullptr && !journal.failure) {
        add_message(journal, from, to, frame, sent_at);
    }
}

/// Such as `stall for 1.200 s`.
std::string step_text(const Step& step);

/// Such as `12.350 s`.
std::string time_text(Micros time_us);

/// The last `most` entries, one to a line. Routine ones are left out, but for the few that end it.
std::string timeline_text(std::span<const Entry> entries, std::size_t most);

std::string entry_json(const Entry& entry);

}  // namespace undercooked::network
