#include "core/rules/unit.hpp"

namespace hexmarch::rules {

Phrase labelOf(const Unit& unit, const Ruleset& rules) {
    return verbatim("%1 %2").with(labelOf(rules.units[unit.type]), unit.id);
}

} // namespace hexmarch::rules
