#include "core/arcade/platformer/stage.hpp"

#include "core/arcade/rows.hpp"

#include <algorithm>
#include <sstream>

namespace hexmarch::arcade::platformer {
namespace {

constexpr std::string_view enemyWord = "beetle";

Result<> addPatrol(Stage& stage, const Row& row) {
    std::istringstream numbers(row.glyphs.substr(enemyWord.size()));
    Patrol tiles;
    char comma = 0;
    numbers >> tiles.x >> comma >> tiles.y >> comma >> tiles.left >> comma >> tiles.right;
    if (numbers.fail() || tiles.x < tiles.left || tiles.x > tiles.right) {
        return failureAt(row.line,
                         verbatim("An enemy is x,y,left,right, with x between the ends."));
    }
    stage.patrols.push_back(
        {tiles.x * tileSize, tiles.y * tileSize, tiles.left * tileSize, tiles.right * tileSize});
    return {};
}

Result<> addTiles(Stage& stage, const Row& row) {
    if (row.glyphs.find_first_not_of(".#=-I?xotb@F") != std::string::npos ||
        (!stage.rows.empty() && std::ssize(row.glyphs) != stage.width())) {
        return failureAt(row.line, verbatim("This is not a whole row of tiles."));
    }
    for (const auto& [tile, cell] :
         {std::pair(Tile::Start, &stage.start), std::pair(Tile::Finish, &stage.finish)}) {
        if (const auto x = row.glyphs.find(static_cast<char>(tile)); x != std::string::npos) {
            *cell = {static_cast<int>(x), stage.height()};
        }
    }
    stage.rows.push_back(row.glyphs);
    return {};
}

} // namespace

Tile Stage::at(Cell cell) const {
    if (cell.x < 0 || cell.x >= width()) {
        return Tile::Stone;
    }
    return cell.within(width(), height()) ? static_cast<Tile>(rows[cell.y][cell.x]) : Tile::Air;
}

int Stage::coins() const {
    std::ptrdiff_t count = 0;
    for (const std::string& row : rows) {
        count += std::ranges::count(row, static_cast<char>(Tile::Coin)) +
                 std::ranges::count(row, static_cast<char>(Tile::Block));
    }
    return static_cast<int>(count);
}

Result<Stage> parseStage(std::string_view text) {
    if (std::ranges::count(text, static_cast<char>(Tile::Start)) != 1 ||
        std::ranges::count(text, static_cast<char>(Tile::Finish)) != 1) {
        return failure(verbatim("A stage needs one start and one finish."));
    }
    Stage stage;
    for (const Row& row : rowsOf(text)) {
        const auto added =
            row.glyphs.starts_with(enemyWord) ? addPatrol(stage, row) : addTiles(stage, row);
        if (!added) {
            return failure(added.error());
        }
    }
    return stage;
}

} // namespace hexmarch::arcade::platformer
