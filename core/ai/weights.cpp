#include "core/ai/tactics/weight.hpp"

#include <algorithm>

namespace hexmarch::ai {
namespace {

// clang-format off
const std::vector<WeightInfo>& weightTable() {
    static const std::vector<WeightInfo> table{
        {"body", phrase("Percent of a unit's worth that it keeps however badly it is hurt."), 0, 80, 8},
        {"capturer", phrase("What being able to capture adds to a unit's worth, in percent of a property's income."), 0, 400, 20},
        {"property", phrase("A property's worth, in percent of its income."), 50, 2000, 70},
        {"production", phrase("What being able to build adds to a property's worth, in percent of its income."), 0, 3000, 120},
        {"hq", phrase("The worth of a hex that decides the game, in percent of a property's income."), 500, 20000, 0},
        {"siege", phrase("Percent of a property's worth that a capture under way holds, shared over the turns left."), 20, 190, 15},
        {"caution", phrase("Percent of the harm that the enemy could do next turn that counts against a move."), 0, 300, 12},
        {"courage", phrase("How far being outnumbered raises caution, and outnumbering lowers it, in percent."), 0, 100, 15},
        {"impatience", phrase("How fast caution wears off, in tenths of a percent a day."), 0, 200, 5},
        {"shared_danger", phrase("How far an enemy's other targets lessen the danger from it, in percent."), 0, 150, 18},
        {"least_danger", phrase("Percent of the danger from an enemy that counts even if it has a better target."), 0, 100, 10},
        {"concealment", phrase("Percent of the danger that a hex which hides a unit takes away, under fog."), 0, 100, 15},
        {"advance", phrase("The worth of a turn's march to the front, in percent of the unit's worth."), 1, 100, 3},
        {"errand", phrase("The worth of reaching a property a turn sooner, in percent of its income."), 10, 400, 15},
        {"field_of_fire", phrase("Percent of the damage that an indirect unit could do from a hex next turn that counts."), 0, 100, 6},
        {"holding", phrase("The worth of standing on a property that an enemy could take, in percent of its worth."), 0, 100, 4},
        {"in_the_way", phrase("The cost of blocking a factory or a capturer, in percent of a property's income."), 20, 1000, 0},
        {"retreat", phrase("The health at or below which a unit goes back for repair."), 0, 70, 8},
        {"repair", phrase("Percent of the health that a property would restore that counts."), 0, 200, 12},
        {"prey", phrase("How much farther a unit goes for a target that suits it, in hundredths of a turn."), 0, 1000, 70},
        {"intruder", phrase("How much farther a unit goes to stop a capture, in hundredths of a turn."), 0, 800, 50},
        {"objective", phrase("How much farther a fighter goes for an enemy than for a property, in hundredths of a turn."), 0, 800, 60},
        {"enemy_property", phrase("How much farther a capturer goes for a neutral property than an enemy's, in hundredths of a turn."), 0, 600, 40},
        {"rich_property", phrase("How much farther a capturer goes for a property that builds, in hundredths of a turn."), 0, 600, 40},
        {"guarded_property", phrase("How much farther an idle capturer or a carrier goes for a property with no enemy near, in hundredths of a turn."), 0, 800, 60},
        {"finish", phrase("How many turns farther an army with an overwhelming lead goes for the HQ."), 0, 30, 0},
        {"buy_capturer", phrase("The worth of a new capturer when towns are plenty, in percent of a property's income."), 0, 1500, 50},
        {"buy_indirect", phrase("Percent of its strength that an indirect unit is bought for."), 20, 300, 12},
        {"buy_flier", phrase("Percent of its strength that an aircraft is bought for."), 20, 300, 12},
        {"buy_speed", phrase("How much a unit's reach counts in its strength, in percent."), 0, 200, 15},
        {"buy_answer", phrase("How much more an enemy counts when the army has no answer to it, in percent."), 0, 400, 30},
        {"buy_variety", phrase("How far a type's share of the army counts against buying more, in percent."), 0, 200, 15},
        {"buy_room", phrase("How far a crowded army counts against buying units that fight at close quarters, in percent."), 0, 300, 30},
        {"buy_horizon", phrase("The turns of travel that halve a new unit's worth."), 2, 40, 2},
        {"buy_carrier", phrase("The worth of a turn that a carrier saves a passenger, in percent of a property's income."), 10, 300, 15},
        {"buy_supplier", phrase("Percent of the worth of the units that run short that a new supplier is bought for."), 0, 100, 5},
        {"savings", phrase("Percent of what funds could buy in a day or two that they are worth unspent."), 0, 100, 10},
        {"chance", phrase("The most that the seed adds to a score, in percent of a property's income."), 1, 100, 0},
        {"instinct", phrase("Percent of the captain's view of a fight that the general adds to its own search."), 0, 100, 12, true},
        {"reply", phrase("Percent of the enemy's expected reply that counts."), 0, 200, 15, true},
        {"follow_up", phrase("Percent of the general's answer to that reply that counts."), 0, 150, 15, true},
        {"bait", phrase("Percent that counts of a gain that needs the enemy to attack unwisely."), 0, 100, 20, true},
        {"suspicion", phrase("Percent of the army that fog is likely to hide that the general supposes to be near."), 0, 300, 25, true},
    };
    return table;
}
// clang-format on

std::optional<std::size_t> indexOfWeight(std::string_view name) {
    const auto found = std::ranges::find(weightTable(), name, &WeightInfo::name);
    if (found == weightTable().end()) {
        return std::nullopt;
    }
    return found - weightTable().begin();
}

} // namespace

Weights::Weights() {
    for (const WeightInfo& info : all()) {
        values_.push_back(info.least);
    }
}

std::span<const WeightInfo> Weights::all() {
    return weightTable();
}

std::optional<int> Weights::get(std::string_view name) const {
    const auto index = indexOfWeight(name);
    return index ? std::optional(values_[*index]) : std::nullopt;
}

Result<> Weights::set(std::string_view name, std::int64_t value) {
    const auto index = indexOfWeight(name);
    if (!index) {
        return failure(phrase("There is no weight named \"%1\".").with(name));
    }
    const WeightInfo& info = all()[*index];
    if (value < info.least || value > info.most) {
        return failure(phrase("The weight \"%1\" must be from %2 to %3, not %4.")
                           .with(name, info.least, info.most, value));
    }
    values_[*index] = static_cast<int>(value);
    return {};
}

} // namespace hexmarch::ai
