#pragma once

#include "core/mapping/edit/patch.hpp"

#include <map>

namespace hexmarch::mapping {

/// One step of a map's history. It holds only what it displaced: the hexes that were repainted,
/// and those lists of owners, units or waves that were touched.
class Change {
public:
    /// Swaps the map for another: new settings, a new size. Nothing can be added to this change.
    static Change replace(rules::Map& map, rules::Map next);

    /// Puts a patch on the map, and adds that to this change. What lies off the map is passed
    /// over, as is a unit for a player who is not there; a property for one is left neutral.
    void apply(rules::Map& map, const Patch& patch);

    /// Undoes the change; called again, redoes it.
    void toggle(rules::Map& map);

    [[nodiscard]] bool empty() const;
    /// How many hexes' terrain it holds.
    [[nodiscard]] std::size_t hexCount() const;

private:
    void paint(rules::Map& map, std::span<const Plot> plots);
    void clear(rules::Map& map, std::span<const Hex> hexes);
    void post(rules::Map& map, const Posting& posting);

    // The lists to write to, each saved on its first use.
    std::vector<Hex>& owns(rules::Map& map, rules::PlayerId player);
    std::vector<rules::Placement>& units(rules::Map& map, rules::PlayerId player);
    std::vector<rules::Wave>& waves(rules::Map& map);

    /// The latest last.
    std::vector<std::pair<hex::Cell, rules::Terrain>> ground_;
    std::map<rules::PlayerId, std::vector<Hex>> owns_;
    std::map<rules::PlayerId, std::vector<rules::Placement>> units_;
    std::optional<std::vector<rules::Wave>> waves_;
    /// Its terrain is left empty where that did not change.
    std::optional<rules::Map> whole_;
};

} // namespace hexmarch::mapping
