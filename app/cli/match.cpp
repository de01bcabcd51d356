#include "app/cli/progress.hpp"
#include "app/cli/seat_options.hpp"
#include "core/arena/ratings.hpp"
#include "core/arena/tournament.hpp"
#include "core/rules/flaws.hpp"

#include <numeric>

namespace hexmarch::cli {
namespace {

io::Json gameJson(const arena::PlayedGame& game, const std::string& file) {
    const rules::State& state = game.match.state();
    const rules::Outcome& outcome = *state.outcome();
    return {{"number", game.number + 1},
            {"map", file},
            {"seed", game.match.seed()},
            {"seats", game.match.seats()},
            {"winner", io::playerJson(arena::firstWinner(outcome))},
            {"winners", io::winnerNumbers(outcome)},
            {"end", nameOf(outcome.ending)},
            {"days", state.day()},
            {"hash", io::hashText(state.hash())},
            {"turn_ms", game.turnMs}};
}

std::string gameText(const arena::PlayedGame& game) {
    const rules::State& state = game.match.state();
    const std::optional<rules::PlayerId> winner = arena::firstWinner(*state.outcome());
    return fmt::format(
        "{:>4}  {}, seed {}: {} ({}, day {})\n", game.number + 1, state.field().map().name,
        game.match.seed(),
        winner ? fmt::format("player {}, {}, wins", *winner + 1, game.match.seats()[*winner])
               : "a draw",
        nameOf(state.outcome()->ending), state.day());
}

void noteForfeits(const arena::PlayedGame& game) {
    for (const auto& [player, why] : game.forfeits) {
        note(fmt::format("Game {}, player {}: {}", game.number + 1, player + 1, why.text()));
    }
}

class MatchCommand : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", files_, "Maps, or saves for their maps")->required();
        seats_.declare(app);
        app.add_option("--games", tournament_.games, "Games on each map (default 1)")
            ->check(CLI::Range(1, 1'000'000));
        app.add_option("--jobs", tournament_.jobs,
                       "Games at once (default: one for each processor)")
            ->check(CLI::Range(1, 1024));
        app.add_option("--record", folder_, "Write each game to this folder as a .hexsave");
        app.add_option("--shard", shard_, "I/N: play only the Ith of every N games, from 1");
        app.add_option(
            "--sprt", sprt_,
            "ELO0,ELO1: stop once it is clear whether the first --ai leads by ELO1 or only ELO0");
    }

    Result<Report> run(const Context& context) override {
        readOptions();
        if (const Result<> ready = readMaps(context).and_then([&] { return makeFolder(); });
            !ready) {
            return failure(ready.error());
        }
        Report report{{{"games", io::Json::array()}}};
        arena::Scoreboard scores(static_cast<int>(seats_.players.size()));
        std::vector<std::vector<double>> turnMs(seats_.players.size());
        const ProgressBar progress(tournament_.gameCount());
        std::stop_source enough;
        Result<> recorded;
        const auto onGame = [&](const arena::PlayedGame& game) {
            scores.add(game.entrants, *game.match.state().outcome());
            for (std::size_t seat = 0; seat < game.entrants.size(); ++seat) {
                std::ranges::copy(game.turnMs[seat],
                                  std::back_inserter(turnMs[game.entrants[seat]]));
            }
            report.json["games"].push_back(gameJson(game, files_[game.map]));
            report.text += gameText(game);
            noteForfeits(game);
            recorded = record(game);
            const arena::Tally& tally = scores.tally(0);
            progress.show(static_cast<int>(report.json["games"].size()),
                          fmt::format("+{} ={} -{}", tally.wins, tally.draws, tally.losses));
            if (!recorded || (test_ && test_->finding(tally) != Finding::Undecided)) {
                enough.request_stop();
            }
        };
        return arena::play(tournament_, onGame, enough.get_token())
            .and_then([&] { return recorded; })
            .map([&] {
                summarise(report, scores, turnMs);
                return std::move(report);
            });
    }

private:
    using Finding = arena::SequentialTest::Finding;

    void readOptions() {
        seats_.check();
        tournament_.entrants = seats_.players;
        tournament_.seed = seats_.seed.value_or(1);
        tournament_.days = seats_.days;
        tournament_.history = tournament_.explain = !folder_.empty();
        tournament_.makePlayer = seats_.playerMaker();
        const auto [shard, shards] = numberPair(shard_, '/', "--shard");
        if (shard < 1 || shard > shards || shards > 1'000'000) {
            badCall(phrase("--shard I/N needs I from 1 to N."));
        }
        tournament_.shard = shard - 1;
        tournament_.shards = shards;
        if (!sprt_.empty()) {
            const auto [low, high] = numberPair(sprt_, ',', "--sprt");
            if (low >= high || seats_.players.size() != 2) {
                badCall(phrase("--sprt needs two --ai, and ELO0 below ELO1."));
            }
            test_ = {static_cast<double>(low), static_cast<double>(high)};
        }
    }

    Result<> readMaps(const Context& context) {
        for (const std::string& file : files_) {
            const Result<ai::Match> opened = context.open(file);
            if (!opened) {
                return failure(opened.error());
            }
            const rules::Battlefield& field = opened->game().field();
            if (const std::optional<Phrase> lack = rules::lackOfOpponents(field.map())) {
                return failure(io::inFile(file, *lack));
            }
            if (!tournament_.maps.empty() && field.rules() != tournament_.rules) {
                return failure(
                    io::inFile(file, phrase("It has other rules than the files before it.")));
            }
            tournament_.rules = field.rules();
            tournament_.maps.push_back(field.map());
        }
        return {};
    }

    [[nodiscard]] Result<> makeFolder() const {
        std::error_code error;
        if (!folder_.empty()) {
            std::filesystem::create_directories(folder_, error);
        }
        return error ? failure(io::inFile(folder_, verbatim(error.message()))) : Result<>();
    }

    /// The seed and the hash in the name keep another tournament's records from being overwritten.
    [[nodiscard]] Result<> record(const arena::PlayedGame& game) const {
        if (folder_.empty()) {
            return {};
        }
        const std::string name = fmt::format("{:04}-{}-{}-{:08x}.hexsave", game.number + 1,
                                             io::Path(files_[game.map]).stem().string(),
                                             game.match.seed(), game.match.state().hash() >> 32U);
        return io::writeSave(io::Path(folder_) / name, game.match);
    }

    void summarise(Report& report, const arena::Scoreboard& scores,
                   const std::vector<std::vector<double>>& turnMs) const {
        const std::vector<arena::Rating> ratings = scores.ratings();
        report.text +=
            "\n Games   Wins  Draws Losses  Points         Elo  Mean ms  Worst ms  Player\n";
        for (int entrant = 0; entrant < std::ssize(ratings); ++entrant) {
            const arena::Tally& tally = scores.tally(entrant);
            const std::vector<double>& times = turnMs[entrant];
            report.json["summary"].push_back({{"ai", seats_.players[entrant]},
                                              {"games", tally.games()},
                                              {"wins", tally.wins},
                                              {"draws", tally.draws},
                                              {"losses", tally.losses},
                                              {"elo", ratings[entrant].elo},
                                              {"elo_error", ratings[entrant].error}});
            report.text += fmt::format(
                "{:>6} {:>6} {:>6} {:>6} {:>6.1f}% {:>+5.0f} ±{:>4.0f} {:>8.2f} {:>9.2f}  {}\n",
                tally.games(), tally.wins, tally.draws, tally.losses,
                100 * tally.points() / std::max(1, tally.games()), ratings[entrant].elo,
                ratings[entrant].error,
                std::reduce(times.begin(), times.end()) / std::max<double>(1, times.size()),
                times.empty() ? 0 : std::ranges::max(times), seats_.players[entrant]);
        }
        if (test_) {
            constexpr std::array findings{"undecided", "stronger", "not stronger"};
            const char* finding = findings[static_cast<int>(test_->finding(scores.tally(0)))];
            const double evidence = test_->evidence(scores.tally(0));
            const double bound = arena::SequentialTest::bound();
            report.json["sprt"] = {{"result", finding}, {"llr", evidence}, {"bound", bound}};
            report.text +=
                fmt::format("\nSequential test: {} (log-likelihood ratio {:.2f}, bounds ±{:.2f})\n",
                            finding, evidence, bound);
        }
    }

    std::vector<std::string> files_;
    SeatOptions seats_;
    arena::Tournament tournament_;
    std::string folder_;
    std::string shard_ = "1/1";
    std::string sprt_;
    std::optional<arena::SequentialTest> test_;
};

const Registered<MatchCommand> matchCommand("match",
                                            "Play computers against each other, and rate them");

} // namespace
} // namespace hexmarch::cli
