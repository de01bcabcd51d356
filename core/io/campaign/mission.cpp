#include "core/io/campaign/mission.hpp"

#include "core/io/json.hpp"
#include "core/io/text/fault.hpp"

#include <nlohmann/json.hpp>

#include <set>
#include <sstream>

namespace hexmarch::io {

rules::PlayerId Mission::hero() const {
    return static_cast<rules::PlayerId>(std::ranges::find(seats, ai::humanSeat) - seats.begin());
}

Result<ai::Match> Mission::start(const rules::Ruleset& rules) const {
    return rules::Game::start(map, rules).map([this](rules::Game game) {
        return ai::Match(std::move(game), seats, 1);
    });
}

bool Mission::isPlayedBy(const ai::Match& match, const rules::Ruleset& rules) const {
    const rules::Battlefield& field = match.game().field();
    return match.seats() == seats && field.map() == map && field.rules() == rules;
}

Medal Mission::medalFor(const rules::Game& game, int hintsTaken) const {
    const std::optional<rules::Outcome>& outcome = game.state().outcome();
    if (!outcome || !outcome->winners[hero()]) {
        return Medal::None;
    }
    const auto within = [](int count, std::optional<int> limit) {
        return !limit || count <= *limit;
    };
    const auto meets = [&, losses = lossesOf(game, hero())](const Par& par) {
        return within(game.state().day(), par.days) && within(losses, par.losses) &&
               within(hintsTaken, par.hints);
    };
    return meets(gold) ? Medal::Gold : meets(silver) ? Medal::Silver : Medal::Bronze;
}

int lossesOf(const rules::Game& game, rules::PlayerId player) {
    std::set<rules::UnitId> own;
    int losses = 0;
    const auto tally = [&](const rules::Events& events) {
        for (const rules::Event& event : events) {
            const auto* built = std::get_if<rules::event::Built>(&event);
            const auto* arrived = std::get_if<rules::event::Arrived>(&event);
            const rules::Unit* fresh = built ? &built->unit : arrived ? &arrived->unit : nullptr;
            if (fresh && fresh->owner == player) {
                own.insert(fresh->id);
            } else if (const auto* lost = std::get_if<rules::event::Destroyed>(&event)) {
                losses += own.contains(lost->unit) ? 1 : 0;
            }
        }
    };
    tally(game.openingEvents());
    for (const rules::Entry& entry : game.history()) {
        tally(entry.events);
    }
    return losses;
}

Result<ai::Match> readSolution(const Mission& mission, const rules::Ruleset& rules) {
    return attempt([&] {
        ai::Match match = orRefuse(mission.start(rules));
        std::istringstream lines(orRefuse(readFile(mission.solution)));
        std::string line;
        for (int number = 1; std::getline(lines, line); ++number) {
            if (line.find_first_not_of(" \t\r") == std::string::npos) {
                continue;
            }
            const Result<> played =
                parseJson(line)
                    .and_then([&](const Json& json) { return orderFromJson(json, rules); })
                    .and_then([&](const rules::Order& order) { return match.play(order); });
            if (!played) {
                refuse(inFile(mission.solution, atLine(number, played.error())));
            }
        }
        return match;
    });
}

Result<> writeSolution(const Mission& mission, const rules::Game& game) {
    std::string lines;
    for (const rules::Entry& entry : game.history()) {
        lines += jsonText(toJson(entry.order, game.field().rules())) + '\n';
    }
    return writeFile(mission.solution, lines);
}

} // namespace hexmarch::io
