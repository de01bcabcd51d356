#include "app/cli/command.hpp"
#include "app/cli/progress.hpp"
#include "app/cli/seat_options.hpp"
#include "core/io/trace.hpp"
#include "core/rules/flaws.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

/// The same game so far, on a map with other handicaps or another day limit.
Result<ai::Match> replayedOn(rules::Map map, const ai::Match& match) {
    Result<rules::Game> game = rules::Game::start(std::move(map), match.state().rules());
    if (!game) {
        return failure(game.error());
    }
    ai::Match other(std::move(*game), match.seats(), match.seed());
    for (int index = 0; index < match.game().orderCount(); ++index) {
        const ai::Decision* decision = match.decisionAt(index);
        if (!(decision != nullptr ? other.play(ai::Thought{*decision, match.plan()})
                                  : other.play(match.game().history()[index].order))) {
            break;
        }
    }
    if (other.state().hash() != match.state().hash() && match.game().orderCount() > 0) {
        return failure(phrase("The saved game could not have been played with this income or "
                              "day limit. Leave them as they were."));
    }
    return other;
}

std::string decisionText(const ai::Decision& decision, const rules::Ruleset& rules, int shown) {
    std::string text = fmt::format("  {}\n", decision.why.text());
    for (int rank = 0; rank < shown && rank < std::ssize(decision.candidates); ++rank) {
        const ai::Candidate& candidate = decision.candidates[rank];
        text += fmt::format("    {:>7}  {}", candidate.score(),
                            io::jsonText(io::toJson(candidate.order, rules)));
        for (const ai::Term& term : candidate.terms) {
            text += fmt::format("  {} {:+}", term.name, term.value);
        }
        text += '\n';
    }
    return text;
}

class Explain : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", file_, "A map or a save")->required();
        seats_.declare(app);
        app.add_option("--turns", turns_, "Player-turns to play (default 1)")
            ->check(CLI::Range(0, 1'000'000));
        app.add_option("--candidates", shown_, "Candidates to list in the text (default 3)")
            ->check(CLI::Range(0, 1'000'000));
        app.add_option("--save", save_, "Write the game so far to this .hexsave");
    }

    Result<Report> run(const Context& context) override {
        seats_.check();
        requireNoOtherKind(save_, io::FileKind::Save);
        Result<arena::Table> table =
            context.open(file_)
                .and_then([&](ai::Match match) { return prepare(std::move(match)); })
                .and_then([&](ai::Match match) {
                    return arena::Table::seat(std::move(match), seats_.playerMaker());
                });
        if (!table) {
            return failure(table.error());
        }
        const ai::Match& match = table->match();
        const int first = match.game().orderCount();
        std::vector<ai::Decision> decisions;
        Report report;
        const ProgressBar progress(turns_);
        for (int turn = 0; turn < turns_ && !match.state().outcome(); ++turn) {
            progress.show(turn, "turns");
            report.text +=
                fmt::format("Day {}, player {} ({})\n", match.state().day(),
                            match.state().toMove() + 1, match.seats()[match.state().toMove()]);
            const Result<double> played = table->playTurn({}, [&](const ai::Decision& decision) {
                if (context.json) {
                    decisions.push_back(decision);
                } else {
                    report.text += decisionText(decision, match.state().rules(), shown_);
                }
            });
            if (!played) {
                return failure(played.error());
            }
        }
        if (context.json) {
            report.json = io::traceJson(match, {.from = first, .decisions = [&](int index) {
                                                    return &decisions[index - first];
                                                }});
        }
        report.text += fmt::format("Position {}\n", io::hashText(match.state().hash()));
        return (save_.empty() ? Result<>() : io::writeSave(save_, match)).map([&] {
            return std::move(report);
        });
    }

private:
    [[nodiscard]] Result<ai::Match> prepare(ai::Match match) const {
        const rules::Map& original = match.game().field().map();
        if (const std::optional<Phrase> lack = rules::lackOfOpponents(original)) {
            return failure(io::inFile(file_, *lack));
        }
        for (rules::PlayerId player = 0; player < std::ssize(original.players); ++player) {
            match.setSeat(player, seats_.players[player % seats_.players.size()]);
        }
        match.setSeed(seats_.seed.value_or(match.game().orderCount() > 0 ? match.seed() : 1));
        return arena::seated(original, match.seats()).and_then([&](rules::Map map) {
            map.goal.days = seats_.days ? seats_.days : map.goal.days;
            return map == original ? Result<ai::Match>(std::move(match))
                                   : replayedOn(std::move(map), match);
        });
    }

    std::string file_;
    SeatOptions seats_;
    int turns_ = 1;
    int shown_ = 3;
    std::string save_;
};

const Registered<Explain> explainCommand("explain", "Let the computer play, and say why");

} // namespace
} // namespace hexmarch::cli
