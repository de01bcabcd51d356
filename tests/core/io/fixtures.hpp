#pragma once

#include "core/base/random.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/save_file.hpp"
#include "core/rules/legal.hpp"

#include <QTemporaryDir>

#include <stdexcept>

namespace hexmarch::io::fixtures {

/// Uses every key of the format.
inline constexpr std::string_view fullMap = R"(format = 1
name = "Брод <b>&\"渡\""
author = "A. N. Other"
description = "Two lines,\n\tthe second indented."
fog = true
terrain = """
H F . * - . T . A ~
. T = = + = = F P ~
A . n ^ - * . H : #
_ . . . - . . . : ~
"""

[goal]
days = 30
survive = 1
properties = 9
capture = [6, 0]
keep = [0, 0]
player = 1

[[players]]
name = "12"
team = 1
funds = 9000
owns = [[0, 0], [1, 0], [0, 2]]
units = [
  { type = "infantry", at = [1, 1], capture = 50 },
  { type = "truck", at = [2, 1], fuel = 20, cargo = [{ type = "bazooka", hp = 40 }] },
]

[[players]]
team = 2
income = 70
owns = [[7, 1], [7, 2], [8, 1]]
units = [{ type = "tank", at = [6, 1], hp = 60, stance = "guard", territory = 2, ammo = 3 }]

[[waves]]
day = 3
player = 2
units = [{ type = "recon", at = [7, 0] }]

[[messages]]
day = 2
player = 1
speaker = "true"
text = "Hold the bridge."
at = [4, 1]
)";

template <class Value>
Value must(Result<Value> result) {
    if (!result) {
        throw std::runtime_error(result.error().text());
    }
    if constexpr (!std::is_void_v<Value>) {
        return std::move(*result);
    }
}

template <class Value>
std::string errorOf(const Result<Value>& result) {
    return result ? "(no error)" : result.error().text();
}

/// With the first `from` replaced, which must be there.
inline std::string edited(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

inline std::string repeated(std::string_view text, int times) {
    std::string result;
    for (int i = 0; i < times; ++i) {
        result += text;
    }
    return result;
}

/// A folder that goes when the test ends.
class Scratch {
public:
    [[nodiscard]] Path path() const { return toPath(folder_.path()); }
    Path operator/(const Path& name) const { return path() / name; }
    Path write(const Path& name, std::string_view bytes) const {
        must(writeFile(*this / name, bytes));
        return *this / name;
    }

private:
    QTemporaryDir folder_;
};

/// A match with no goal but conquest.
inline ai::Match newMatch(std::uint64_t seed = 7) {
    rules::Map map = must(parseMap(fullMap));
    map.goal = {};
    return {must(rules::Game::start(map, standardRules())), {"human", "exec:bot --deep"}, seed};
}

/// Plays any legal order. The second player gives reasons and keeps a plan, as a computer does.
inline void playAnyOrder(ai::Match& match, Random& random) {
    const rules::PlayerView view = match.game().view(match.state().toMove());
    const std::vector<rules::Order> legal = rules::legalOrders(view.known());
    if (legal.empty()) {
        return;
    }
    const rules::Order& order = random.pick(legal);
    if (match.isHuman(view.player())) {
        must(match.play(order));
        return;
    }
    ai::Thought thought{
        {.order = order,
         .why = phrase("Goes to %1, as %2 did.").with(order.to, phrase("unit %1").with(order.unit)),
         .goal = order.to,
         .route = {{1, 1}, {2, 1}, {2, 2}, {8, 0}, {8, 1}},
         .candidates = {{order, {{"move cost", -3}, {"income", random.below(900)}}, order.to},
                        {random.pick(legal), {{"move cost", -7}}}}},
        match.plan()};
    if (order.action == rules::Action::End) {
        thought.plan.clear();
    } else if (thought.plan.empty()) {
        for (int i = 0; i < 3; ++i) {
            thought.plan.push_back({random.next(), {.order = random.pick(legal)}});
        }
    } else {
        thought.plan.erase(thought.plan.begin());
    }
    must(match.play(std::move(thought)));
}

inline ai::Match playedMatch(int orders, std::uint64_t seed = 7) {
    ai::Match match = newMatch(seed);
    Random random(seed);
    for (int i = 0; i < orders; ++i) {
        playAnyOrder(match, random);
    }
    return match;
}

} // namespace hexmarch::io::fixtures
