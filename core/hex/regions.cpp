#include "core/hex/regions.hpp"

namespace hexmarch::hex {

// One sweep gives each hex the label of an earlier neighbour, and notes which labels meet. A second
// turns the labels into regions.
void Regions::number() {
    std::vector<int> earlier{none};
    const auto first = [&](int label) {
        while (earlier[label] != label) {
            label = earlier[label] = earlier[earlier[label]];
        }
        return label;
    };
    const int north = shape().offset({0, -1});
    const int northWest = shape().offset({-1, 0});
    const int southWest = shape().offset({-1, 1});
    for (Cell cell = 0; cell < shape().cellCount(); ++cell) {
        int& label = regions_[cell];
        if (label == none) {
            continue;
        }
        // This one touches both the others, so it has met them already.
        label = regions_[cell + northWest];
        if (label != none) {
            continue;
        }
        const int above = first(regions_[cell + north]);
        const int below = first(regions_[cell + southWest]);
        label = std::max(above, below);
        if (label == none) {
            label = earlier.emplace_back(static_cast<int>(earlier.size()));
        } else if (above != none && below != none) {
            earlier[label] = std::min(above, below);
        }
    }
    std::vector<int> regionOf(earlier.size(), none);
    int count = 0;
    for (int label = 1; label < std::ssize(earlier); ++label) {
        regionOf[label] = earlier[label] == label ? ++count : regionOf[earlier[label]];
    }
    sizes_.resize(count + 1);
    for (int& label : regions_.cells()) {
        label = regionOf[label];
        ++sizes_[label];
    }
    sizes_[none] = 0;
}

Crossings::Crossings(const Regions& afloat, const Regions& ashore) {
    const auto note = [](std::vector<Pair>& pairs, Pair pair) {
        if (pairs.empty() || pairs.back() != pair) {
            pairs.push_back(pair);
        }
    };
    const std::array<int, 6> steps = afloat.shape().steps();
    for (Cell cell = 0; cell < afloat.shape().cellCount(); ++cell) {
        if (afloat.at(cell) == Regions::none) {
            continue;
        }
        for (const int step : steps) {
            if (const Pair pair(afloat.at(cell), ashore.at(cell + step));
                pair.second != Regions::none) {
                note(landing, pair);
                // All the land round a hex of land is of one region.
                if (ashore.at(cell) != Regions::none) {
                    note(boarding, pair);
                    break;
                }
            }
        }
    }
    for (std::vector<Pair>* pairs : {&boarding, &landing}) {
        std::ranges::sort(*pairs);
        pairs->erase(std::unique(pairs->begin(), pairs->end()), pairs->end());
    }
}

} // namespace hexmarch::hex
