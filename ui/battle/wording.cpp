#include "ui/battle/wording.hpp"

#include "ui/battle/orders/matchups.hpp"
#include "ui/kit/text.hpp"

namespace hexmarch::battle {
namespace {

QString capitalised(QString words) {
    return words.replace(0, 1, words.left(1).toUpper());
}

} // namespace

QString Wording::side(const rules::Battlefield& field, rules::PlayerId player) {
    return kit::text(rules::nameOfSide(field.map(), player));
}

QString Wording::unit(const rules::State& state, const rules::Unit& unit) {
    return kit::text(rules::labelOf(unit, state.rules()));
}

QString Wording::tag(const rules::State& state, const rules::Unit& unit) {
    return QString("%1 #%2").arg(kit::content(state.typeOf(unit).title), QString::number(unit.id));
}

QString Wording::place(hex::Hex at) {
    return QString::fromStdString(hex::toText(at));
}

QString Wording::title(rules::Terrain terrain) {
    return capitalised(kit::text(rules::labelOf(terrain)));
}

QString Wording::title(const rules::Movement& movement) {
    const std::map<std::string, QString> standard{{"foot", tr("Foot")},   {"treads", tr("Treads")},
                                                  {"tyres", tr("Tyres")}, {"air", tr("Air")},
                                                  {"ship", tr("Ship")},   {"barge", tr("Barge")}};
    const auto found = standard.find(movement.name);
    return found != standard.end() ? found->second
                                   : capitalised(QString::fromStdString(movement.name));
}

QString Wording::range(const rules::UnitType& type) {
    if (!type.armed()) {
        return "–";
    }
    return type.minRange == type.maxRange ? QString::number(type.maxRange)
                                          : QString("%1–%2").arg(type.minRange).arg(type.maxRange);
}

QString Wording::stock(int left, int most) {
    return most > 0 ? QString("%1/%2").arg(left).arg(most) : QString("–");
}

QString Wording::list(const QStringList& items) {
    return items.join(tr(", ", "between the items of a list"));
}

QString Wording::titles(const rules::Ruleset& rules, const std::vector<rules::TypeId>& types) {
    QStringList names;
    for (const rules::TypeId type : types) {
        names << kit::content(rules.units[type].title);
    }
    return names.isEmpty() ? QString("–") : list(names);
}

QString Wording::matchups(const rules::Battlefield& field, rules::TypeId type, int most) {
    Matchups found = matchupsOf(field, type);
    found.beats.resize(std::min<std::size_t>(found.beats.size(), most));
    found.beatenBy.resize(std::min<std::size_t>(found.beatenBy.size(), most));
    return tr("Beats: %1").arg(titles(field.rules(), found.beats)) + '\n' +
           tr("Beaten by: %1").arg(titles(field.rules(), found.beatenBy));
}

} // namespace hexmarch::battle
