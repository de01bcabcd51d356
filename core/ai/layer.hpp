#pragma once

#include "core/ai/decision.hpp"

namespace hexmarch::ai {

/// Takes a phrase, so that the name is collected for translation.
template <class ValueAt>
Layer layerOf(const Phrase& name, const hex::Shape& shape, ValueAt valueAt) {
    Layer layer{name.pattern, hex::Grid<std::optional<int>>(shape)};
    shape.forEach([&](Hex hex) { layer.values[hex] = valueAt(hex); });
    return layer;
}

inline Layer distanceLayer(const hex::Costs& costs, Hex start) {
    const auto distances = hex::DistanceField::from(costs, start);
    return layerOf(phrase("distance"), costs.shape(), [&](Hex hex) { return distances.at(hex); });
}

} // namespace hexmarch::ai
