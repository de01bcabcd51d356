#pragma once

#include "core/ai/weights.hpp"
#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

#include <functional>
#include <stop_token>

namespace hexmarch::arena {

/// Improves weights by self-play, with simultaneous perturbation (Spall's SPSA): each round nudges
/// every weight up or down at random, plays that against its mirror image, and moves towards the
/// side that did better.
struct Tuning {
    /// A round plays each of a few maps from both seats.
    static constexpr int gamesPerRound = 8;

    std::vector<rules::Map> maps;
    rules::Ruleset rules;
    /// `captain`, or `general` with any effort.
    std::string seat = "captain";
    ai::Weights start;
    /// The weights to vary. By default, all that have a step and that the player reads.
    std::vector<std::string> only;
    int rounds = 100;
    int days = 30;
    std::uint64_t seed = 1;
    /// 0 for one on each processor. It changes no result.
    int jobs = 0;
};

/// Two-player maps of many sizes and kinds, every fourth under fog. Tuning takes its generator
/// seeds from a million on, so that maps made from small seeds stay unseen and can test the result.
Result<std::vector<rules::Map>> practiceMaps(int count, std::uint64_t firstSeed = 1'000'000);

/// Whether its player has weights, and those that it names exist.
Result<> checkTuning(const Tuning& tuning);

/// `onRound` gets the rounds played and the weights so far. Once stopped, it gives those.
Result<ai::Weights> tune(const Tuning& tuning,
                         const std::function<void(int, const ai::Weights&)>& onRound = {},
                         const std::stop_token& stop = {});

} // namespace hexmarch::arena
