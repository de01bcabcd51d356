#include "core/mapping/generator/sketch.hpp"
#include "core/mapping/generator/watershed.hpp"

namespace hexmarch::mapping {
namespace {

constexpr int shortestRiver = 3;
constexpr int hexesPerRiver = 280;

/// The way down from a source, as far as the sea or a river that goes there. Empty if it is too
/// short to count, rises beside another, or would run into a copy of itself.
std::vector<Hex> courseFrom(const Sketch& sketch, const Watershed& slopes, Hex source) {
    bool crowded = false;
    sketch.shape().forEachWithin(
        source, 3, [&](Hex near) { crowded = crowded || sketch.at(near) == Terrain::River; });
    if (crowded) {
        return {};
    }
    std::vector<Hex> course;
    for (const Hex hex : slopes.wayFrom(source)) {
        course.push_back(hex);
        if (sketch.beside(hex, Terrain::Sea) || sketch.beside(hex, Terrain::River)) {
            break;
        }
    }
    for (const Isometry& copy : sketch.glass.copies().subspan(1)) {
        for (const Hex hex : course) {
            if (std::ranges::any_of(course, [twin = copy(hex)](Hex other) {
                    return hex::distance(twin, other) <= 1;
                })) {
                return {};
            }
        }
    }
    return std::ssize(course) >= shortestRiver ? course : std::vector<Hex>{};
}

} // namespace

void runRivers(Sketch& sketch) {
    std::vector<Hex> sea;
    sketch.shape().forEach([&](Hex hex) {
        if (sketch.at(hex) == Terrain::Sea) {
            sea.push_back(hex);
        }
    });
    const Field hardness = sketch.noise(2);
    const hex::Costs costs(sketch.shape(), [&](Hex hex) -> hex::StepCost {
        switch (sketch.isHome(hex) ? Terrain::Void : sketch.at(hex)) {
        case Terrain::Void:
        case Terrain::Mountain:
            return std::nullopt;
        case Terrain::Sea:
            return 1;
        case Terrain::Hills:
            return 12;
        default:
            // Soft ground and hard, with little between, make a river wind.
            return sketch.depth[hex] == 0 ? 12 : std::clamp((hardness[hex] - 400) / 20, 1, 14);
        }
    });
    const Watershed slopes(costs, sea);
    const std::vector<Hex> sources = sketch.where([&](Hex hex) {
        return isLand(sketch.at(hex)) && slopes.springOf(hex) &&
               (sketch.beside(hex, Terrain::Mountain) || sketch.at(hex) == Terrain::Hills);
    });
    const int rivers = 1 + static_cast<int>(sketch.originals.size() / hexesPerRiver);
    for (int river = 0; river < rivers && !sources.empty(); ++river) {
        std::vector<Hex> longest;
        for (int trial = 0; trial < 12; ++trial) {
            std::vector<Hex> course = courseFrom(sketch, slopes, sketch.random.pick(sources));
            if (course.size() > longest.size()) {
                longest = std::move(course);
            }
        }
        for (const Hex hex : longest) {
            sketch.paint(hex, Terrain::River);
        }
    }
}

} // namespace hexmarch::mapping
