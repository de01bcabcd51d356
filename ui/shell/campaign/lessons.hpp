#pragma once

#include "core/io/campaign/mission.hpp"

#include <set>

namespace hexmarch::shell {

/// What the person has done that the game's history does not hold.
struct Pupil {
    std::optional<rules::UnitId> selected;
    std::set<io::Lesson::Deed> didInPanel;
};

/// What a tutorial says now, and where it points.
struct Cue {
    int lesson = 0;
    std::string text;
    std::optional<hex::Hex> at;
    bool operator==(const Cue&) const = default;
};

/// The first lesson that is not yet done and can be done now. It follows from the game alone, so
/// undoing, straying from the advice and going on from a save all leave it right.
std::optional<Cue> cueFor(const io::Mission& mission, const rules::Game& game, const Pupil& pupil);

} // namespace hexmarch::shell
