#include "core/rules/ruleset.hpp"

namespace hexmarch::rules {

bool UnitType::armed() const {
    return std::ranges::any_of(damage, [](int value) { return value > 0; });
}

bool UnitType::canCarry(const UnitType& cargo) const {
    return capacity > 0 && std::ranges::find(carries, cargo.movement) != carries.end();
}

std::optional<TypeId> Ruleset::typeNamed(std::string_view typeName) const {
    const auto found = std::ranges::find(units, typeName, &UnitType::name);
    return found != units.end() ? std::optional<TypeId>(found - units.begin()) : std::nullopt;
}

Phrase labelOf(const UnitType& type) {
    return phrase(type.title);
}

} // namespace hexmarch::rules
