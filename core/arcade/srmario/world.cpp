#include "core/arcade/srmario/world.hpp"

#include "core/arcade/rows.hpp"

#include <optional>

namespace hexmarch::arcade::srmario {
namespace {

constexpr std::string_view headingGlyphs = "^>v<";
constexpr int scatterPercent = 20;

} // namespace

std::string_view nameOf(Heading heading) {
    constexpr std::array<std::string_view, 4> names{"north", "east", "south", "west"};
    return names[static_cast<int>(heading)];
}

Cell stepOf(Heading heading) {
    constexpr std::array<Cell, 4> steps{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return steps[static_cast<int>(heading)];
}

Heading turned(Heading heading, int quarters) {
    return allHeadings[(static_cast<int>(heading) + 4 + (quarters % 4)) % 4];
}

bool World::wall(Cell cell) const {
    return !cell.within(fieldSide, fieldSide) || walls_[(cell.y * fieldSide) + cell.x];
}

bool World::setWall(Cell cell, bool wall) {
    if (!cell.within(fieldSide, fieldSide) || cell == mario_.at) {
        return false;
    }
    walls_[(cell.y * fieldSide) + cell.x] = wall;
    return true;
}

bool World::place(Pose pose) {
    if (wall(pose.at)) {
        return false;
    }
    mario_ = pose;
    return true;
}

void World::scatterWalls(Random& random) {
    for (int i = 0; i < fieldSide * fieldSide; ++i) {
        setWall({i % fieldSide, i / fieldSide}, random.chance(scatterPercent));
    }
}

bool World::walledIn() const {
    for (const Heading heading : allHeadings) {
        const Cell side = mario_.at + stepOf(heading);
        if (!wall(side) || !wall(side + stepOf(turned(heading, 1)))) {
            return false;
        }
    }
    return true;
}

std::string toText(const World& world) {
    std::string text;
    for (int y = 0; y < fieldSide; ++y) {
        for (int x = 0; x < fieldSide; ++x) {
            text += world.mario().at == Cell{x, y}
                        ? headingGlyphs[static_cast<int>(world.mario().heading)]
                        : ".#"[world.wall({x, y}) ? 1 : 0];
        }
        text += '\n';
    }
    return text;
}

Result<World> parseWorld(std::string_view text) {
    const std::vector<Row> rows = rowsOf(text);
    std::optional<Pose> mario;
    std::vector<Cell> walls;
    int y = 0;
    for (const auto& [line, glyphs] : rows) {
        if (y == fieldSide) {
            return failureAt(line, phrase("A field has ten rows, and this is one more."));
        }
        if (const auto odd = glyphs.find_first_not_of(".#^>vV<"); odd != std::string::npos) {
            return failureAt(line,
                             phrase("Cell %1 of this row is none of . # ^ > v <").with(odd + 1));
        }
        if (glyphs.size() != fieldSide) {
            return failureAt(
                line, phrase("A row has ten cells, and this one has %1.").with(glyphs.size()));
        }
        for (int x = 0; x < fieldSide; ++x) {
            if (glyphs[x] == '#') {
                walls.push_back({x, y});
            } else if (glyphs[x] != '.' && mario) {
                return failureAt(line, phrase("A field has one Mario, and this is a second."));
            } else if (glyphs[x] != '.') {
                mario = {{x, y},
                         allHeadings[headingGlyphs.find(glyphs[x] == 'V' ? 'v' : glyphs[x])]};
            }
        }
        ++y;
    }
    const int lastLine = rows.empty() ? 1 : rows.back().line;
    if (y < fieldSide) {
        return failureAt(lastLine, phrase("A field has ten rows, and this one has %1.").with(y));
    }
    if (!mario) {
        return failureAt(lastLine,
                         phrase("The field ends with no Mario. Mark him with ^ > v or <"));
    }
    World world;
    world.place(*mario);
    for (const Cell wall : walls) {
        world.setWall(wall, true);
    }
    return world;
}

} // namespace hexmarch::arcade::srmario
