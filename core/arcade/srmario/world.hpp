#pragma once

#include "core/arcade/cell.hpp"
#include "core/base/random.hpp"
#include "core/base/result.hpp"

#include <array>
#include <bitset>

namespace hexmarch::arcade::srmario {

inline constexpr int fieldSide = 10;

/// Clockwise.
enum class Heading { North, East, South, West };
inline constexpr std::array allHeadings{Heading::North, Heading::East, Heading::South,
                                        Heading::West};

/// As in JSON: "north".
std::string_view nameOf(Heading heading);
Cell stepOf(Heading heading);
/// Clockwise, or the other way for a negative count.
Heading turned(Heading heading, int quarters);

struct Pose {
    Cell at;
    Heading heading = Heading::North;
    bool operator==(const Pose&) const = default;
};

/// The field and the one who walks it. Every cell outside the field is wall.
class World {
public:
    [[nodiscard]] bool wall(Cell cell) const;
    [[nodiscard]] const Pose& mario() const { return mario_; }

    /// These refuse to put him and a wall in one cell, and leave the ring alone.
    bool setWall(Cell cell, bool wall);
    bool place(Pose pose);

    void clearWalls() { walls_.reset(); }
    /// Replaces the walls with new ones on about a fifth of the cells.
    void scatterWalls(Random& random);
    /// All eight of his neighbours are walls.
    [[nodiscard]] bool walledIn() const;

    bool operator==(const World&) const = default;

private:
    std::bitset<std::size_t{fieldSide} * fieldSide> walls_;
    Pose mario_;
};

/// A field file: ten lines of ten of `.` floor, `#` wall, and one of `^ > v <`.
std::string toText(const World& world);
/// An error gives the line and the cause.
Result<World> parseWorld(std::string_view text);

} // namespace hexmarch::arcade::srmario
