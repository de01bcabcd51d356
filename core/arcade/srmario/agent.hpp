#pragma once

#include "core/arcade/srmario/world.hpp"

namespace hexmarch::arcade::srmario {

enum class Response { Forward, Right, Left };

/// What he senses, as the binary number LFR: 0b100 is a wall ahead-left and no other.
using Stimulus = int;

/// His whole mind: a response for each stimulus.
using Table = std::array<Response, 8>;
inline constexpr Table standardTable{Response::Forward, Response::Forward, Response::Right,
                                     Response::Left,    Response::Forward, Response::Right,
                                     Response::Right,   Response::Right};

/// Ahead-left, ahead and ahead-right.
std::array<Cell, 3> sensedCells(Pose pose);
Stimulus sense(const World& world, Pose pose);
/// One action. An edited table may send him into a wall, and then he stays as he is.
Pose respond(const World& world, const Table& table, Pose pose);

enum class Fate {
    /// He walks one round for ever.
    Loop,
    /// He turns in one cell for ever.
    Chicken,
    /// He pushes at a wall for ever, which the standard table never does.
    Blocked
};

/// As in JSON: "chicken".
std::string_view nameOf(Fate fate);

/// With no memory and finitely many poses, he must come to repeat himself.
struct Destiny {
    Fate fate = Fate::Loop;
    /// The poses before the repeating begins, starting with the present one.
    std::vector<Pose> approach;
    std::vector<Pose> cycle;
};

Destiny foresee(const World& world, const Table& table, Pose pose);

/// Every pose from which he ends as a chicken.
std::vector<Pose> chickenMap(const World& world, const Table& table);

/// The ways to have eight neighbours and a heading.
inline constexpr int situationCount = 256 * allHeadings.size();
/// In how many of those he turns for ever without leaving the cell.
int countChickens(const Table& table);

} // namespace hexmarch::arcade::srmario
