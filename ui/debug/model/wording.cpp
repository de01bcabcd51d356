#include "ui/debug/model/wording.hpp"

#include "ui/board/sides.hpp"
#include "ui/kit/text.hpp"

namespace hexmarch::debug {

namespace {

Phrase orderPhrase(const rules::Order& order, const rules::Unit* unit,
                   const rules::Ruleset& rules) {
    const Phrase who = unit ? rules::labelOf(*unit, rules) : phrase("Unit %1").with(order.unit);
    switch (order.action) {
    case rules::Action::Wait:
        return unit && unit->at == order.to ? phrase("%1 stays at %2").with(who, order.to)
                                            : phrase("%1 moves to %2").with(who, order.to);
    case rules::Action::Capture:
        return phrase("%1 captures at %2").with(who, order.to);
    case rules::Action::Attack:
        return phrase("%1 attacks %2 from %3").with(who, order.target, order.to);
    case rules::Action::Board:
        return phrase("%1 boards at %2").with(who, order.to);
    case rules::Action::Join:
        return phrase("%1 joins a comrade at %2").with(who, order.to);
    case rules::Action::Unload:
        return phrase("%1 unloads on to %2 from %3").with(who, order.target, order.to);
    case rules::Action::Build:
        return phrase("Build %1 at %2").with(rules::labelOf(rules.units[order.type]), order.to);
    case rules::Action::End:
        return phrase("End the turn");
    case rules::Action::Resign:
        return phrase("Resign");
    }
    return {};
}

} // namespace

QString placeText(Hex hex) {
    return QString::fromStdString(hex::toText(hex));
}

QString orderText(const rules::Order& order, const rules::Unit* unit, const rules::Ruleset& rules) {
    return kit::text(orderPhrase(order, unit, rules));
}

QString orderText(const rules::Order& order, const rules::State& before) {
    return orderText(order, before.unit(order.unit), before.rules());
}

QString candidateText(const ai::Candidate& candidate, const rules::State& before) {
    const rules::Order& order = candidate.order;
    const Phrase words = orderPhrase(order, before.unit(order.unit), before.rules());
    const bool leadsOn = candidate.goal && *candidate.goal != order.to &&
                         (order.action != rules::Action::Attack || *candidate.goal != order.target);
    return kit::text(leadsOn ? phrase("%1, bound for %2").with(words, *candidate.goal) : words);
}

QString sentenceOf(const QString& order, const Phrase& why, const Mind& mind) {
    if (why.text().empty()) {
        return order;
    }
    return kit::text(mind.isOutsideBot() ? phrase("%1: %2").with(order.toStdString(), why) : why);
}

QString actionTitle(rules::Action action) {
    const std::array titles{phrase("Move"),  phrase("Capture"),  phrase("Attack"),
                            phrase("Board"), phrase("Join"),     phrase("Unload"),
                            phrase("Build"), phrase("End turn"), phrase("Resign")};
    return kit::text(titles[static_cast<int>(action)]);
}

QString actionIconName(rules::Action action) {
    constexpr std::array names{"move",   "capture", "sword",    "load", "join",
                               "unload", "build",   "end-turn", "flag"};
    return names[static_cast<int>(action)];
}

QString sideText(const rules::Battlefield& field, rules::PlayerId player) {
    return board::emblemText(player) + ' ' + kit::text(rules::nameOfSide(field.map(), player));
}

QString titleOf(const std::string& name) {
    const QString words = kit::text(phrase(name));
    return words.left(1).toUpper() + words.mid(1);
}

QString signedText(qint64 value) {
    return value > 0 ? '+' + kit::number(value) : kit::number(value);
}

} // namespace hexmarch::debug
