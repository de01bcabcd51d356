#include "core/arcade/robots/field.hpp"

#include "core/arcade/rows.hpp"

#include <algorithm>

namespace hexmarch::arcade::robots {
namespace {

/// Ends a beat: robots that share a cell with each other or with scrap are scrap.
void settle(Field& field) {
    field.caught = field.caught || field.hasRobot(field.player);
    for (int y = field.fast.top(); y <= field.fast.bottom(); ++y) {
        field.scrap.insert(y, field.slow.row(y) & field.fast.row(y));
    }
    field.slow.erase(field.scrap);
    field.fast.erase(field.scrap);
}

} // namespace

Phrase explain(Refusal refusal) {
    switch (refusal) {
    case Refusal::Edge:
        return phrase("That is off the field.");
    case Refusal::Scrap:
        return phrase("Scrap is in the way.");
    case Refusal::Robot:
        return phrase("A robot is in the way.");
    case Refusal::CertainDeath:
        return phrase("A robot would catch you there, and there is a safe move.");
    case Refusal::NoSafeTeleport:
        return phrase("You have no safe teleport left.");
    case Refusal::NoSafeCell:
        return phrase("There is no safe cell to teleport to.");
    case Refusal::NotPlaying:
        break;
    }
    return phrase("This level is over.");
}

std::vector<Cell> Field::emptyCells() const {
    CellSet empty;
    const CellSet::Bits wholeRow = (CellSet::Bits{1} << width) - 1;
    for (int y = 0; y < height; ++y) {
        empty.insert(y, wholeRow & ~(slow.row(y) | fast.row(y) | scrap.row(y)));
    }
    empty.erase(player);
    return empty.cells();
}

std::vector<Cell> Field::safeLandings() const {
    std::vector<Cell> landings = emptyCells();
    std::erase_if(landings, [landed = *this](Cell cell) mutable {
        landed.player = cell;
        return !landed.safe({});
    });
    return landings;
}

std::optional<Refusal> Field::obstacle(Cell step) const {
    const Cell to = player + step;
    if (!to.within(width, height)) {
        return Refusal::Edge;
    }
    if (hasRobot(to)) {
        return Refusal::Robot;
    }
    const Cell beyond = to + step;
    if (scrap.contains(to) &&
        (!pushable || !beyond.within(width, height) || scrap.contains(beyond))) {
        return Refusal::Scrap;
    }
    return std::nullopt;
}

bool Field::safe(Cell step) const {
    if (obstacle(step)) {
        return false;
    }
    if (fast.empty() && !scrap.contains(player + step)) {
        return !slow.touches(player + step);
    }
    Field after = *this;
    after.playTurn(step);
    return !after.caught;
}

bool Field::anySafeStep() const {
    return std::ranges::any_of(allSteps, [this](Cell step) { return safe(step); });
}

void Field::movePlayer(Cell step) {
    player = player + step;
    if (scrap.contains(player)) {
        scrap.erase(player);
        scrap.insert(player + step);
        settle(*this);
    }
}

void Field::moveAllRobots() {
    slow.converge(player, scrap);
    moveFastRobots();
}

void Field::moveFastRobots() {
    fast.converge(player, scrap);
    settle(*this);
}

void Field::playTurn(Cell step) {
    movePlayer(step);
    moveAllRobots();
    if (!caught && !fast.empty()) {
        moveFastRobots();
    }
}

std::string toText(const Field& field) {
    std::string text;
    for (int y = 0; y < field.height; ++y) {
        for (int x = 0; x < field.width; ++x) {
            const Cell cell{x, y};
            text += cell == field.player         ? '@'
                    : field.slow.contains(cell)  ? '+'
                    : field.fast.contains(cell)  ? '#'
                    : field.scrap.contains(cell) ? '*'
                                                 : '.';
        }
        text += '\n';
    }
    return text;
}

Result<Field> parseField(std::string_view text) {
    const std::vector<Row> rows = rowsOf(text);
    if (std::ranges::count(text, '@') != 1) {
        return failure(phrase("The field needs exactly one player."));
    }
    Field field{.width = static_cast<int>(rows[0].glyphs.size())};
    for (const auto& [line, glyphs] : rows) {
        if (std::ssize(glyphs) != field.width || field.width > CellSet::maxWidth ||
            field.height == CellSet::maxHeight ||
            glyphs.find_first_not_of("@+#*.") != std::string::npos) {
            return failureAt(line, phrase("This is not a row of the field."));
        }
        for (int x = 0; x < field.width; ++x) {
            const Cell cell{x, field.height};
            if (glyphs[x] == '@') {
                field.player = cell;
            } else if (glyphs[x] != '.') {
                (glyphs[x] == '+'   ? field.slow
                 : glyphs[x] == '#' ? field.fast
                                    : field.scrap)
                    .insert(cell);
            }
        }
        ++field.height;
    }
    return field;
}

} // namespace hexmarch::arcade::robots
