#pragma once

#include <array>
#include <climits>
#include <string_view>

namespace hexmarch::arcade::robots {

/// Extras that go with either rule set.
struct Variants {
    /// From level 2, a growing share of the robots takes two steps a turn.
    bool fastRobots = false;
    /// A step pushes a single heap along, crushing a robot behind it.
    bool pushableScrap = false;
    /// Each level brings a teleport that cannot be fatal. They can be saved up.
    bool safeTeleports = false;
    bool operator==(const Variants&) const = default;
};

struct Rules {
    std::string_view name;
    int width = 0;
    int height = 0;
    int robotsPerLevel = 10;
    int mostRobots = INT_MAX;
    int robotPoints = 10;
    /// Times the level.
    int clearPoints = 0;
    /// For each robot wrecked during a wait to the end that the player survives.
    int waitPoints = 0;
    Variants variants;
    bool operator==(const Rules&) const = default;
};

inline constexpr Rules classic{.name = "classic", .width = 60, .height = 20, .clearPoints = 100};
inline constexpr Rules bsd{
    .name = "bsd", .width = 59, .height = 22, .mostRobots = 40, .waitPoints = 1};
inline constexpr std::array ruleSets{classic, bsd};

/// Classic, for any other name.
constexpr Rules rulesNamed(std::string_view name) {
    return name == bsd.name ? bsd : classic;
}

} // namespace hexmarch::arcade::robots
