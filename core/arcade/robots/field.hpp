#pragma once

#include "core/arcade/robots/cell_set.hpp"
#include "core/base/result.hpp"

#include <optional>

namespace hexmarch::arcade::robots {

/// The eight steps and standing still, in reading order.
inline constexpr std::array<Cell, 9> allSteps{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

enum class Refusal { Edge, Scrap, Robot, CertainDeath, NoSafeTeleport, NoSafeCell, NotPlaying };

Phrase explain(Refusal refusal);

/// Everything that stands on the field, and how it moves. There is no chance in here.
struct Field {
    int width = 0;
    int height = 0;
    bool pushable = false;
    bool caught = false;
    Cell player;
    CellSet slow;
    CellSet fast;
    CellSet scrap;

    [[nodiscard]] bool cleared() const { return !caught && slow.empty() && fast.empty(); }
    [[nodiscard]] int robotCount() const { return slow.size() + fast.size(); }
    [[nodiscard]] bool hasRobot(Cell cell) const {
        return slow.contains(cell) || fast.contains(cell);
    }
    [[nodiscard]] std::vector<Cell> emptyCells() const;
    /// The empty cells where the player would live through the turn.
    [[nodiscard]] std::vector<Cell> safeLandings() const;

    /// What stands in the way of a step.
    [[nodiscard]] std::optional<Refusal> obstacle(Cell step) const;
    /// Whether the step can be taken, and the player would live through the turn.
    [[nodiscard]] bool safe(Cell step) const;
    [[nodiscard]] bool anySafeStep() const;

    /// Takes a step that has no obstacle.
    void movePlayer(Cell step);
    /// The robots' answer has two beats: all of them step, then the fast ones step again.
    void moveAllRobots();
    void moveFastRobots();
    /// A step and both beats.
    void playTurn(Cell step);

    bool operator==(const Field&) const = default;
};

/// A line of glyphs a row: `@` the player, `+` a robot, `#` a fast one, `*` scrap, `.` nothing.
std::string toText(const Field& field);
Result<Field> parseField(std::string_view text);

} // namespace hexmarch::arcade::robots
