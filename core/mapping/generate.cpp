#include "core/mapping/generate.hpp"

#include "core/mapping/generator/sketch.hpp"

namespace hexmarch::mapping {
namespace {

std::optional<Phrase> faultIn(const Recipe& recipe) {
    const auto outside = [](int value, int low, int high) { return value < low || value > high; };
    if (outside(recipe.width, Recipe::minSide, rules::maxMapSide) ||
        outside(recipe.height, Recipe::minSide, rules::maxMapSide)) {
        return phrase("Each side of the map must be from %1 to %2 hexes.")
            .with(Recipe::minSide, rules::maxMapSide);
    }
    if (outside(recipe.players, 2, rules::maxPlayers)) {
        return phrase("There must be from 2 to %1 players.").with(rules::maxPlayers);
    }
    if (outside(recipe.water, 0, Recipe::maxWater) ||
        outside(recipe.mountains, 0, Recipe::maxMountains) ||
        outside(recipe.towns, 0, Recipe::maxTowns)) {
        return phrase("Water goes from 0 to %1, mountains to %2 and towns to %3.")
            .with(Recipe::maxWater, Recipe::maxMountains, Recipe::maxTowns);
    }
    if (recipe.symmetry && recipe.players % copiesIn(*recipe.symmetry) != 0) {
        return phrase("This symmetry needs a number of players that divides by %1.")
            .with(copiesIn(*recipe.symmetry));
    }
    return std::nullopt;
}

/// The symmetry with the most copies that suits the players and wastes little of the map.
Symmetry symmetryFor(const Recipe& recipe) {
    const hex::Shape shape(recipe.width, recipe.height);
    for (const Symmetry symmetry :
         {Symmetry::Sixfold, Symmetry::Quarters, Symmetry::Threefold, Symmetry::Point}) {
        if (recipe.players % copiesIn(symmetry) != 0) {
            continue;
        }
        const Kaleidoscope glass(symmetry, shape);
        int covered = 0;
        shape.forEach([&](Hex hex) { covered += glass.covers(hex) ? 1 : 0; });
        if (symmetry == Symmetry::Point ||
            (covered * 100 >= recipe.width * recipe.height * 55 &&
             covered >= 4 * Recipe::minHexesPerPlayer * recipe.players)) {
            return symmetry;
        }
    }
    return Symmetry::None;
}

/// False if the map has no room.
using Stage = bool (*)(Sketch&);

template <void (*Draw)(Sketch&)>
bool always(Sketch& sketch) {
    Draw(sketch);
    return true;
}

/// Runs the stages on fresh sketches until one has room for everybody.
Result<rules::Map> drawUntilItFits(const Recipe& recipe, std::initializer_list<Stage> stages,
                                   const std::stop_token& stop) {
    if (std::optional<Phrase> fault = faultIn(recipe)) {
        return failure(std::move(*fault));
    }
    const Symmetry symmetry = recipe.symmetry ? *recipe.symmetry : symmetryFor(recipe);
    for (int attempt = 0; attempt < 50; ++attempt) {
        Sketch sketch(recipe, symmetry, mix(recipe.seed, attempt));
        if (sketch.areaPerPlayer() < Recipe::minHexesPerPlayer) {
            break;
        }
        if (std::ranges::all_of(
                stages, [&](Stage stage) { return !stop.stop_requested() && stage(sketch); })) {
            return std::move(sketch.map);
        }
        if (stop.stop_requested()) {
            return failure(phrase("The map was not finished."));
        }
    }
    return failure(phrase("A map of %1×%2 hexes is too small for %3 players.")
                       .with(recipe.width, recipe.height, recipe.players));
}

} // namespace

Result<rules::Map> generate(const Recipe& recipe, const std::stop_token& stop) {
    return drawUntilItFits(recipe,
                           {chooseStarts, always<floodSea>, always<raiseRanges>, always<runRivers>,
                            always<plantForests>, foundBases, always<settle>, always<layRoads>,
                            always<weatherCoast>, always<christen>},
                           stop);
}

Result<rules::Map> blankMap(const Recipe& recipe) {
    return drawUntilItFits(recipe, {chooseStarts, foundBases}, {});
}

} // namespace hexmarch::mapping
