#include "core/ai/roster.hpp"

#include "core/ai/baselines.hpp"
#include "core/ai/captain/captain.hpp"
#include "core/ai/general/general.hpp"
#include "core/ai/recruit/recruit.hpp"

namespace hexmarch::ai {

std::span<const Rung> ladder() {
    static const std::vector<Rung> rungs{
        {"recruit", phrase("Recruit"),
         phrase("Marches on the nearest town. Easy to follow by eye.")},
        {"captain", phrase("Captain"),
         phrase("Weighs threats, focuses its fire and buys counters.")},
        {"general", phrase("General"),
         phrase("Plays out whole turns, and your reply, before it moves.")},
        {"general,effort=400", phrase("Marshal"),
         phrase("The general, given four times as long to think.")},
    };
    return rungs;
}

std::span<const std::string_view> playerNames() {
    static const std::vector<std::string_view> names{"recruit", "captain", "general", "idle",
                                                     "random"};
    return names;
}

std::unique_ptr<Player> makeBuiltIn(std::string_view name, const Weights& weights, int effort) {
    if (name == "recruit") {
        return makeRecruit();
    }
    if (name == "captain") {
        return makeCaptain(weights);
    }
    if (name == "general") {
        return makeGeneral(weights, effort);
    }
    if (name == "idle") {
        return std::make_unique<Idle>();
    }
    if (name == "random") {
        return std::make_unique<RandomPlayer>();
    }
    return nullptr;
}

} // namespace hexmarch::ai
