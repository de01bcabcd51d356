#include "ui/battle/show/narrator.hpp"

#include "core/base/overloaded.hpp"
#include "ui/battle/wording.hpp"
#include "ui/kit/text.hpp"

namespace hexmarch::battle {

std::vector<LogLine> Narrator::tell(rules::State known, const rules::Events& witnessed) {
    std::vector<LogLine> lines;
    bool walking = false;
    for (const rules::Event& happening : witnessed) {
        std::optional<LogLine> line = ofUnits(known, happening);
        if (!line) {
            line = ofSides(known, happening);
        }
        if (line) {
            // A whole walk is one line.
            const bool step = std::holds_alternative<rules::event::Stepped>(happening);
            if (std::exchange(walking, step) && step) {
                lines.pop_back();
            }
            lines.push_back(std::move(*line));
        }
        known.apply(happening);
    }
    return lines;
}

std::optional<LogLine> Narrator::ofUnits(const rules::State& known, const rules::Event& happening) {
    namespace event = rules::event;
    using Line = std::optional<LogLine>;
    const auto say = [&](const QString& pattern, rules::UnitId id, hex::Hex at,
                         const QString& more) -> Line {
        const rules::Unit* unit = known.unit(id);
        if (!unit) {
            return std::nullopt;
        }
        return LogLine{pattern.arg(Wording::unit(known, *unit), more), unit->owner, at};
    };
    const auto sayAt = [&](const QString& pattern, rules::UnitId id, hex::Hex at) {
        return say(pattern, id, at, Wording::place(at));
    };
    const auto name = [&](const rules::Unit* unit) {
        return unit ? Wording::unit(known, *unit) : tr("an unseen unit");
    };
    return std::visit(
        Overloaded{
            [&](const event::Stepped& e) { return sayAt(tr("%1 moves to %2."), e.unit, e.to); },
            [&](const event::Ambushed& e) {
                return sayAt(tr("%1 is ambushed at %2."), e.unit, e.at);
            },
            [&](const event::Fired& e) {
                return say(e.counter ? tr("%1 strikes back at %2.") : tr("%1 fires on %2."), e.unit,
                           e.target, name(known.unitAt(e.target)));
            },
            [&](const event::Damaged& e) {
                return say(tr("%1 loses %2 health."), e.unit, e.at, QString::number(e.damage));
            },
            [&](const event::Destroyed& e) -> Line {
                if (e.how == event::Loss::Disbanded) {
                    return std::nullopt;
                }
                return sayAt(e.how == event::Loss::OutOfFuel ? tr("%1 runs dry and is lost at %2.")
                                                             : tr("%1 is destroyed at %2."),
                             e.unit, e.at);
            },
            [&](const event::Besieged& e) -> Line {
                if (e.points >= known.rules().capturePoints) {
                    return std::nullopt;
                }
                return sayAt(tr("%1 is capturing at %2."), e.unit, e.at);
            },
            [&](const event::Boarded& e) {
                return say(tr("%1 boards %2."), e.unit, e.at, name(known.unit(e.carrier)));
            },
            [&](const event::Unloaded& e) {
                return sayAt(tr("%1 is set down at %2."), e.unit, e.to);
            },
            [&](const event::Joined& e) {
                return say(tr("%1 joins %2."), e.unit, e.at, name(known.unit(e.into)));
            },
            [&](const event::Serviced& e) {
                return e.health > 0 ? say(tr("%1 regains %2 health."), e.unit, e.at,
                                          QString::number(e.health))
                                    : std::nullopt;
            },
            [&](const event::FuelBurnt& e) {
                return e.low ? sayAt(tr("%1 is low on fuel at %2."), e.unit, e.at) : std::nullopt;
            },
            [&](const event::Roused& e) {
                return sayAt(tr("%1 leaves its post at %2."), e.unit, e.at);
            },
            [](const auto&) -> Line { return std::nullopt; },
        },
        happening);
}

std::optional<LogLine> Narrator::ofSides(const rules::State& known, const rules::Event& happening) {
    namespace event = rules::event;
    using Line = std::optional<LogLine>;
    const auto side = [&](rules::PlayerId player) { return Wording::side(known.field(), player); };
    const auto newcomer = [&](const QString& pattern, const rules::Unit& unit) -> Line {
        if (unit.aboard()) {
            return std::nullopt;
        }
        return LogLine{pattern.arg(Wording::unit(known, unit), Wording::place(unit.at)), unit.owner,
                       unit.at};
    };
    return std::visit(
        Overloaded{
            [&](const event::Built& e) { return newcomer(tr("%1 is built at %2."), e.unit); },
            [&](const event::Arrived& e) { return newcomer(tr("%1 arrives at %2."), e.unit); },
            [&](const event::Appeared& e) { return newcomer(tr("%1 is sighted at %2."), e.unit); },
            [&](const event::Captured& e) -> Line {
                if (!e.owner) {
                    return std::nullopt;
                }
                const QString kind = kit::text(rules::labelOf(known.propertyAt(e.at)->kind));
                return LogLine{
                    tr("%1 holds the %2 at %3.").arg(side(*e.owner), kind, Wording::place(e.at)),
                    e.owner, e.at};
            },
            [&](const event::TurnStarted& e) -> Line {
                return LogLine{tr("Day %1: %2").arg(e.day).arg(side(e.player)), e.player, {}, true};
            },
            [&](const event::Paid& e) -> Line {
                if (e.amount == 0) {
                    return std::nullopt;
                }
                return LogLine{tr("%1 receives %2.").arg(side(e.player), kit::number(e.amount)),
                               e.player};
            },
            [&](const event::Announced& e) -> Line {
                const rules::Message& message = known.field().map().messages[e.message];
                const QString words = kit::content(message.text);
                return LogLine{message.speaker.empty()
                                   ? words
                                   : tr("%1: %2").arg(kit::content(message.speaker), words),
                               e.player, message.at};
            },
            [&](const event::Defeated& e) -> Line {
                return LogLine{tr("%1 is out of the game.").arg(side(e.player)), e.player};
            },
            [](const auto&) -> Line { return std::nullopt; },
        },
        happening);
}

} // namespace hexmarch::battle
