#include "app/cli/command.hpp"
#include "core/io/rules_file.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

std::string numberOrDash(int number) {
    return number > 0 ? std::to_string(number) : "-";
}

std::string unitsTable(const rules::Ruleset& rules) {
    constexpr std::string_view row = "{:<16}{:>7}  {:<10}{:<10}{:>4}{:>8}{:>7}{:>6}{:>6}\n";
    std::string text = fmt::format(row, "unit", "cost", "built at", "movement", "move", "vision",
                                   "range", "fuel", "ammo");
    for (const rules::UnitType& type : rules.units) {
        const std::string range = type.indirect()
                                      ? fmt::format("{}-{}", type.minRange, type.maxRange)
                                      : numberOrDash(type.armed() ? 1 : 0);
        text += fmt::format(row, type.name, type.cost, type.builtAt ? nameOf(*type.builtAt) : "-",
                            rules.movements[type.movement].name, type.move, type.vision, range,
                            numberOrDash(type.fuel), numberOrDash(type.ammo));
    }
    return text;
}

std::string terrainsTable(const rules::Ruleset& rules) {
    std::string text = "terrain     cover";
    for (const rules::Movement& movement : rules.movements) {
        text += fmt::format(" {:>7}", movement.name);
    }
    for (const rules::Terrain terrain : rules::allTerrains) {
        text += fmt::format("\n{} {:<10}{:>4}%", glyphOf(terrain), nameOf(terrain),
                            rules.terrain[terrain].cover);
        for (const rules::Movement& movement : rules.movements) {
            text += fmt::format(" {:>7}", numberOrDash(movement.cost[terrain].value_or(0)));
        }
    }
    return text + '\n';
}

class Rules : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_flag("--toml", toml_, "Print a rules file, to change and give to --rules");
    }

    Result<Report> run(const Context& context) override {
        const rules::Ruleset& rules = context.rules;
        return Report{io::toJson(rules), toml_ ? io::rulesText(rules)
                                               : unitsTable(rules) + '\n' + terrainsTable(rules)};
    }

private:
    bool toml_ = false;
};

const Registered<Rules> rulesCommand("rules", "Lists the units and the terrain");

} // namespace
} // namespace hexmarch::cli
