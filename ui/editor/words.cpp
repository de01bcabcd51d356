#include "ui/editor/words.hpp"

#include "ui/kit/text.hpp"

#include <QStringList>

namespace hexmarch::editor {

QString terrainTitle(rules::Terrain terrain) {
    const QString label = kit::text(rules::labelOf(terrain));
    return label.left(1).toUpper() + label.mid(1);
}

QString unitTitle(const std::string& type, const rules::Ruleset& rules) {
    const std::optional<rules::TypeId> id = rules.typeNamed(type);
    return id ? kit::content(rules.units[*id].title) : QString::fromStdString(type);
}

QString sideTitle(const rules::Map& map, rules::PlayerId player) {
    return player >= 0 && player < std::ssize(map.players)
               ? kit::text(rules::nameOfSide(map, player))
               : QString::number(player + 1);
}

QString hexTitle(hex::Hex hex) {
    return QString::fromStdString(hex::toText(hex));
}

QString rollCall(std::span<const rules::Placement> units, const rules::Ruleset& rules) {
    QStringList names;
    for (const rules::Placement& unit : units) {
        const auto count = std::ranges::count(units, unit.type, &rules::Placement::type);
        const QString title = unitTitle(unit.type, rules);
        names << (count > 1 ? QString("%1 × %2").arg(QString::number(count), title) : title);
    }
    names.removeDuplicates();
    return names.join(", ");
}

} // namespace hexmarch::editor
