#include "core/hex/costs.hpp"

namespace hexmarch::hex {

void Costs::index() {
    const int wordCount = placeOf({0, shape().height()}).word + bandWidth();
    std::array<Plane, maxCost + 1> byCost;
    shape().forEach([&](Hex hex) {
        if (const StepCost cost = at(hex)) {
            Plane& plane = byCost[*cost];
            plane.cost = *cost;
            plane.hexCount += 1;
            plane.words.resize(wordCount);
            const auto [word, bit] = placeOf(toAxial(hex));
            plane.words[word] |= std::uint64_t{1} << bit;
            plane.words[word - bandWidth()] |= std::uint64_t{1} << (bit + bandRows);
        }
    });
    for (Plane& plane : byCost) {
        if (plane.hexCount > 0) {
            planes_.push_back(std::move(plane));
        }
    }
}

} // namespace hexmarch::hex
