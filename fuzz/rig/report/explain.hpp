// A failed round in words. These play the replay, so a caller who expects a crash runs them `guarded`.
#pragma once

#include "sim/check/failure.hpp"
#include "sim/replay/replay.hpp"

namespace undercooked {

/// Such as `conservation (portions) at tick 412: ...`.
std::string headline(const Failure& failure);

/// The part of a failed replay that can be played to its end: all of it, unless its last substep is fatal.
Replay survivable_part(Replay replay, const Failure& failure);

/// The kitchen after the replay's last substep, and that substep's input, events and changed fields.
std::string last_substep_text(const Replay& replay);

/// The replay's input lines and the events between them, in order. A long story loses its beginning.
std::string story_text(const Replay& replay);

/// One word for a POSIX shell.
std::string shell_word(std::string_view text);

}  // namespace undercooked
