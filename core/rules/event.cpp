#include "core/rules/event.hpp"

#include "core/base/overloaded.hpp"

namespace hexmarch::rules {
namespace {

std::string word(std::string_view text) {
    return std::string(text);
}

std::string word(int number) {
    return std::to_string(number);
}

std::string word(Hex hex) {
    return toText(hex);
}

std::string playerWord(std::optional<PlayerId> player) {
    return player ? 'P' + word(*player + 1) : "nobody";
}

template <class... Words>
std::string line(std::string text, const Words&... words) {
    ((text += ' ', text += word(words)), ...);
    return text;
}

std::string unitWords(const Unit& unit) {
    std::string text = line(word(unit.id), playerWord(unit.owner), "type", unit.type, unit.at, "hp",
                            unit.hp, "fuel", unit.fuel, "ammo", unit.ammo);
    text = unit.capture > 0 ? line(text, "capture", unit.capture) : text;
    text = unit.carrier ? line(text, "in", *unit.carrier) : text;
    return unit.territory ? line(text, "guard", *unit.territory) : text;
}

std::string outcomeWords(const Outcome& outcome) {
    std::string text(nameOf(outcome.ending));
    for (PlayerId player = 0; player < maxPlayers; ++player) {
        text = outcome.winners[player] ? line(text, playerWord(player)) : text;
    }
    return text;
}

} // namespace

std::string_view nameOf(Ending ending) {
    constexpr std::array<std::string_view, 5> names{"hq", "rout", "goal", "days", "forfeit"};
    return names[static_cast<int>(ending)];
}

std::string toText(const Event& happened) {
    static constexpr std::array losses{"shot", "dry", "aboard", "disbanded"};
    static constexpr std::array readiness{"ready", "unloading", "done"};
    const Overloaded describe{
        [](const event::Stepped& e) {
            return line("step", e.unit, word(e.from) + '>' + word(e.to), "cost", e.cost);
        },
        [](const event::Ambushed& e) { return line("ambush", e.unit, e.at, "by", e.enemy); },
        [](const event::Finished& e) {
            return line(readiness[static_cast<int>(e.readiness)], e.unit);
        },
        [](const event::Fired& e) {
            return line(e.counter ? "counter" : "fire", e.unit, e.from, "at", e.target);
        },
        [](const event::Damaged& e) { return line("hit", e.unit, e.at, "for", e.damage); },
        [](const event::Destroyed& e) {
            return line("lost", e.unit, e.at, losses[static_cast<int>(e.how)]);
        },
        [](const event::Besieged& e) { return line("siege", e.unit, e.at, "to", e.points); },
        [](const event::Captured& e) {
            return line("capture", e.at, playerWord(e.owner), "from", playerWord(e.from));
        },
        [](const event::Boarded& e) { return line("board", e.unit, e.at, "in", e.carrier); },
        [](const event::Unloaded& e) {
            return line("unload", e.unit, word(e.from) + '>' + word(e.to));
        },
        [](const event::Joined& e) {
            return line("join", e.unit, e.at, "into", e.into, "refund", e.refund);
        },
        [](const event::Built& e) { return line("build", unitWords(e.unit), "cost", e.cost); },
        [](const event::Arrived& e) { return line("arrive", unitWords(e.unit)); },
        [](const event::TurnStarted& e) {
            return line("turn", playerWord(e.player), "day", e.day);
        },
        [](const event::Paid& e) { return line("pay", playerWord(e.player), e.amount); },
        [](const event::Serviced& e) {
            return line("service", e.unit, e.at, "heal", e.health, "cost", e.cost);
        },
        [](const event::FuelBurnt& e) {
            return line(e.low ? "burn-low" : "burn", e.unit, e.at, e.fuel);
        },
        [](const event::Roused& e) { return line("rouse", e.unit, e.at); },
        [](const event::Announced& e) { return line("message", playerWord(e.player), e.message); },
        [](const event::Defeated& e) { return line("out", playerWord(e.player), nameOf(e.how)); },
        [](const event::GameOver& e) { return line("over", outcomeWords(e.outcome)); },
        [](const event::Appeared& e) { return line("appear", unitWords(e.unit)); },
        [](const event::Vanished& e) { return line("vanish", e.unit); },
    };
    return std::visit(describe, happened);
}

} // namespace hexmarch::rules
