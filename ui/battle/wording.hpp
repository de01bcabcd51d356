#pragma once

#include "core/rules/state.hpp"

#include <QCoreApplication>

namespace hexmarch::battle {

/// Words that several panels share.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)

public:
    static QString side(const rules::Battlefield& field, rules::PlayerId player);
    /// In a sentence: "Artillery 45".
    static QString unit(const rules::State& state, const rules::Unit& unit);
    /// On a card, a list or a menu, where a bare number would pass for health: "Artillery #45".
    static QString tag(const rules::State& state, const rules::Unit& unit);
    static QString place(hex::Hex at);
    /// As a heading: "Plains".
    static QString title(rules::Terrain terrain);
    static QString title(const rules::Movement& movement);
    /// "1", "2–3", or a dash for a type with no weapon.
    static QString range(const rules::UnitType& type);
    /// "12/40", or a dash where the most is 0, which means that it never runs short.
    static QString stock(int left, int most);
    static QString titles(const rules::Ruleset& rules, const std::vector<rules::TypeId>& types);
    /// Two lines: what it beats and what beats it, at most `most` of each.
    static QString matchups(const rules::Battlefield& field, rules::TypeId type, int most);
    /// A list in running text.
    static QString list(const QStringList& items);
};

} // namespace hexmarch::battle
