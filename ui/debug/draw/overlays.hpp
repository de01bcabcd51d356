#pragma once

#include "ui/debug/draw/sketch.hpp"
#include "ui/debug/model/study.hpp"

namespace hexmarch::debug {

/// One thing laid over the board, with its part of the legend.
struct Overlay {

    QString title;
    /// Where the numbers come from, or why there are none.
    QString note;
    std::optional<board::Ramp> ramp;
    std::vector<Key> keys;
    std::vector<board::Layer> layers;
    Sketch sketch;
    /// What it has to say of one hex; empty for nothing.
    std::function<QString(Hex)> read;
};

/// What overlays are made from. All of it may be shown to the person at the screen.
struct Sources {
    const rules::PlayerView& shown;
    const Subject* subject = nullptr;
    const Study* study = nullptr;
};

/// The fields that are always offered. A player may add layers of other names.
inline constexpr const char* distanceField = "distance";
inline constexpr const char* moveCostField = "move cost";
inline constexpr const char* threatField = "threat";
inline constexpr const char* influenceField = "influence";

/// A number for each hex.
struct Field {
    std::string name;
    /// Empty where nothing works it out.
    board::Values values;
    QString note;

    [[nodiscard]] bool isEmpty() const { return values.width() == 0; }
};

/// The player's own layer of that name if it has one; else what the rules give, marked as such.
Field fieldOf(const std::string& name, const Sources& sources);

/// With `upTo`, only as far as a spreading wave has come.
Overlay fieldOverlay(const Field& field, std::optional<int> upTo = {});
Overlay raceOverlay(const Sources& sources);
Overlay assignmentOverlay(const Sources& sources);
Overlay territoryOverlay(const Sources& sources);
/// What the deciding side could see, what it remembered and what it supposed.
Overlay sightOverlay(const Sources& sources);

} // namespace hexmarch::debug
