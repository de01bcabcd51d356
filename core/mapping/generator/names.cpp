#include "core/mapping/generator/sketch.hpp"

namespace hexmarch::mapping {

void christen(Sketch& sketch) {
    constexpr std::array heads{"Alder", "Ash",   "Bram",  "Crow",  "Dun",   "Elm",
                               "Fern",  "Gull",  "Hart",  "Heron", "Kings", "Lark",
                               "Oak",   "Otter", "Raven", "Salt",  "Stone", "Thorn",
                               "Wick",  "Wolf",  "Amber", "Cold",  "Fair",  "Mill"};
    constexpr std::array tails{"bury", "combe", "den",  "field", "ford",  "gate",
                               "holm", "ley",   "mere", "moor",  "stead", "worth"};
    using Words = std::array<const char*, 3>;
    Words lands{"Vale", "March", "Downs"};
    if (sketch.islands()) {
        lands = {"Isles", "Straits", "Skerries"};
    } else if (sketch.recipe.mountains >= 18) {
        lands = {"Heights", "Pass", "Fells"};
    } else if (sketch.recipe.water >= 15) {
        lands = {"Coast", "Reach", "Bay"};
    }
    // One statement each: the order in which operands are worked out differs between compilers.
    std::string& name = sketch.map.name;
    name = sketch.random.pick(heads);
    name += sketch.random.pick(tails);
    name += ' ';
    name += sketch.random.pick(lands);
}

} // namespace hexmarch::mapping
