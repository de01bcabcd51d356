#pragma once

#include "core/ai/match.hpp"
#include "core/ai/roster.hpp"
#include "core/io/weights_file.hpp"
#include "tests/support/position.hpp"

#include <gmock/gmock.h>

namespace hexmarch::test {

/// Runs a test for the captain and for the general.
class Officer : public testing::TestWithParam<const char*> {
protected:
    using Decisions = std::vector<ai::Decision>;

    static std::unique_ptr<ai::Player> make(std::string_view name = GetParam(), int effort = 30) {
        return ai::makeBuiltIn(name, io::standardWeights(), effort);
    }

    static ai::Match matchOf(rules::Game game, std::uint64_t seed = 1) {
        std::vector<std::string> seats(game.field().playerCount(), GetParam());
        return {std::move(game), std::move(seats), seed};
    }

    /// Plays one decision, which must be legal.
    static ai::Decision step(ai::Match& match, ai::Player& player, ai::Request request = {}) {
        const ai::Thought thought = match.question().askOf(player, std::move(request));
        if (const Result<> result = match.play(thought); !result) {
            throw std::runtime_error(result.error().text());
        }
        return thought.decision;
    }

    static Decisions turn(ai::Match& match, ai::Player& player) {
        const std::pair start(match.state().day(), match.state().toMove());
        Decisions decisions;
        while (!match.state().outcome() &&
               start == std::pair(match.state().day(), match.state().toMove())) {
            decisions.push_back(step(match, player));
        }
        return decisions;
    }

    /// The officer plays red against `others` in every other seat. Gives red's decisions.
    static Decisions playDays(ai::Match& match, int days, std::string_view others = "idle") {
        const auto officer = make();
        const auto other = make(others);
        Decisions all;
        for (const int last = match.state().day() + days;
             !match.state().outcome() && match.state().day() < last;) {
            if (match.state().toMove() == red) {
                std::ranges::move(turn(match, *officer), std::back_inserter(all));
            } else {
                turn(match, *other);
            }
        }
        return all;
    }

    static int count(const Decisions& decisions, rules::Action action) {
        return static_cast<int>(std::ranges::count_if(
            decisions, [&](const ai::Decision& each) { return each.order.action == action; }));
    }

    static std::vector<std::string> built(const ai::Match& match, const Decisions& decisions) {
        std::vector<std::string> names;
        for (const ai::Decision& each : decisions) {
            if (each.order.action == rules::Action::Build) {
                names.push_back(match.state().rules().units[each.order.type].name);
            }
        }
        return names;
    }

    static bool redWon(const ai::Match& match) {
        return match.state().outcome() && match.state().outcome()->winners[red];
    }
};

inline const auto bothOfficers = testing::Values("captain", "general");

inline std::string officerName(const testing::TestParamInfo<const char*>& info) {
    return info.param;
}

} // namespace hexmarch::test
