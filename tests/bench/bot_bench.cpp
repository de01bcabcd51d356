#include "core/ai/match.hpp"
#include "core/arena/bot.hpp"
#include "core/arena/seat.hpp"
#include "core/io/json.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/text/fault.hpp"
#include "core/mapping/generate.hpp"

#include <benchmark/benchmark.h>

namespace hexmarch::arena {
namespace {

/// The game's share of one question and answer, as day 20 starts: the most orders are open then.
void benchBotQuestion(benchmark::State& run) {
    const mapping::Recipe recipe{.width = static_cast<int>(run.range(0)),
                                 .height = static_cast<int>(run.range(1)),
                                 .seed = 31};
    ai::Match match(
        rules::Game::start(mapping::generate(recipe).value(), io::standardRules()).value(),
        {"recruit", "recruit"}, 1);
    const auto recruit = makePlayer("recruit").value();
    while (match.state().day() < 20 && !match.state().outcome()) {
        io::orRefuse(match.play(match.question().askOf(*recruit)));
    }
    const ai::Question question = match.question();
    const auto bot = makeBot(R"(stdbuf -oL cut -c1 | sed -u '1d; s/.*/{"order": {"do": "end"}}/')",
                             defaultBotTime);
    for ([[maybe_unused]] auto turn : run) {
        if (question.askOf(*bot).decision.order != rules::Order::end()) {
            run.SkipWithError("The bot forfeited.");
        }
    }
    run.counters["units"] = match.state().unitCount(0);
    run.counters["bytes"] = static_cast<double>(io::positionText(question.view).size() +
                                                io::legalOrdersText(question.view).size());
}

BENCHMARK(benchBotQuestion)
    ->Name("bot_question")
    ->Args({16, 12})
    ->Args({40, 30})
    ->Args({128, 96})
    ->Args({400, 200})
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace hexmarch::arena
