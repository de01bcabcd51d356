#include "app/cli/command.hpp"
#include "core/rules/standing.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

std::string describePlayer(const ai::Match& match, rules::PlayerId player) {
    const rules::State& state = match.state();
    const rules::Standing standing = rules::standingOf(state, player);
    std::string text = fmt::format(
        "Player {} ({}), {}: funds {}, properties {}, income {}, units {}{}\n", player + 1,
        rules::nameOfSide(state.field().map(), player).text(), match.seats()[player],
        state.funds(player), standing.properties, standing.income, state.unitCount(player),
        state.alive(player) ? "" : ", defeated");
    for (const rules::Unit& unit : state.units()) {
        if (unit.owner == player) {
            text += fmt::format("  {} {} {}, health {}\n", labelOf(unit, state.rules()).text(),
                                unit.aboard() ? "aboard at" : "at", toText(unit.at), unit.hp);
        }
    }
    return text;
}

std::string describeMatch(const ai::Match& match) {
    const rules::State& state = match.state();
    const rules::Map& map = state.field().map();
    std::string text = fmt::format("{}: {}x{} hexes, players {}, properties {}{}\n", map.name,
                                   map.terrain.width(), map.terrain.height(), map.players.size(),
                                   state.properties().size(), map.fog ? ", fog" : "");
    if (!map.description.empty()) {
        text += map.description + '\n';
    }
    if (const auto lack = rules::lackOfOpponents(map)) {
        text += lack->text() + '\n';
    } else if (state.outcome()) {
        text += fmt::format("Ended on day {} ({})\n", state.day(), nameOf(state.outcome()->ending));
    } else {
        text += fmt::format("Day {}, player {} to move\n", state.day(), state.toMove() + 1);
    }
    text += fmt::format("Hash {}\n\n{}\n\n", io::hashText(state.hash()),
                        fmt::join(io::glyphRows(map.terrain, " "), "\n"));
    for (rules::PlayerId player = 0; player < state.field().playerCount(); ++player) {
        text += describePlayer(match, player);
    }
    return text;
}

class Info : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", file_, "A save, or any map")->required();
    }

    Result<Report> run(const Context& context) override {
        return context.open(file_).map([&](const ai::Match& match) {
            return context.json ? Report{.json = io::Json::parse(io::positionText(match.state()))}
                                : Report{.text = describeMatch(match)};
        });
    }

private:
    std::string file_;
};

const Registered<Info> infoCommand("info", "Describes a map or a save");

} // namespace
} // namespace hexmarch::cli
