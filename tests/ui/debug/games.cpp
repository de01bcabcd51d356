#include "tests/ui/debug/games.hpp"

#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/mapping/generate.hpp"

namespace hexmarch::debug::testing {

namespace {

ai::Match started(rules::Map map, std::vector<std::string> seats, bool fog) {
    map.fog = fog;
    return {rules::Game::start(std::move(map), io::standardRules()).value(), std::move(seats), 7};
}

} // namespace

const char* const crossing = R"(
format = 1
name = "Crossing"
terrain = """
. . * . . . . ~ . . n ^ ^ . . ~ ~ ~ ~ ~
. H . . T = = + = = = . ^ T . ~ ~ ~ ~ ~
. = F . . . . ~ . * = . ^ n . ~ ~ . T ~
. = . . * . ~ ~ . . = . . . . ~ ~ . . ~
. = = = T = = + = = = = = F . ~ ~ ~ ~ ~
. * . . . . . ~ . . . * . = . . ~ ~ ~ ~
. . . n . . ~ ~ . . . . . = H . ~ ~ ~ ~
* . . . * . . ~ . . . . . A . . ~ ~ ~ ~
* * . . . . ~ ~ * . . . . . * ~ ~ ~ ~ ~
"""

[[players]]
owns = [[1, 1], [2, 2]]
units = [{ type = "infantry", at = [0, 0] }, { type = "heavy_tank", at = [8, 7] }]

[[players]]
funds = 6000
owns = [[14, 6], [13, 4], [13, 7]]
units = [
  { type = "infantry", at = [10, 4] },
  { type = "infantry", at = [14, 2] },
  { type = "tank", at = [12, 7], hp = 40 },
]
)";

void accept(const Result<>& played) {
    if (!played) {
        throw std::runtime_error(played.error().text());
    }
}

ai::Match matchOn(std::string_view text, std::vector<std::string> seats, bool fog) {
    return started(io::parseMap(text).value(), std::move(seats), fog);
}

ai::Match generatedMatch(std::vector<std::string> seats, bool fog, std::uint64_t seed) {
    const int sides = static_cast<int>(seats.size());
    return started(
        mapping::generate({.width = 17, .height = 13, .players = sides, .seed = seed}).value(),
        std::move(seats), fog);
}

void playTurns(ai::Match& match, int turns, const ai::Request& request) {
    for (; turns > 0 && !match.state().outcome(); --turns) {
        const rules::PlayerId side = match.state().toMove();
        if (match.isHuman(side)) {
            accept(match.play(rules::Order::end()));
            continue;
        }
        const std::unique_ptr<ai::Player> player = Mind{match.seats()[side]}.make().value();
        while (match.state().toMove() == side && !match.state().outcome()) {
            accept(match.play(match.question().askOf(*player, request)));
        }
    }
}

int firstOrderOf(const ai::Match& match, Hex start) {
    const rules::UnitId unit = match.game().at(0).state().unitAt(start)->id;
    const std::span<const rules::Entry> history = match.game().history();
    return static_cast<int>(
        std::ranges::find_if(history,
                             [&](const rules::Entry& entry) { return entry.order.unit == unit; }) -
        history.begin());
}

} // namespace hexmarch::debug::testing
