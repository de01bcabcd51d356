#include "app/cli/command.hpp"
#include "core/arena/seat.hpp"
#include "core/arena/tuning.hpp"
#include "core/io/weights_file.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

class Tune : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("OUT", out_,
                       "The weights file to write; it is kept up to date as tuning goes")
            ->required();
        app.add_option("FILE", files_, "Maps to play on, besides the generated ones");
        app.add_option("--ai", tuning_.seat,
                       "captain or general, with any effort=PERCENT and weights=FILE to start from")
            ->capture_default_str();
        app.add_option("--games", games_)->check(CLI::Range(1, 100'000'000))->capture_default_str();
        app.add_option("--generated", generated_, "How many maps to generate")
            ->check(CLI::Range(0, 10'000))
            ->capture_default_str();
        app.add_option("--only", tuning_.only, "Vary just these weights")
            ->delimiter(',')
            ->allow_extra_args(false);
        app.add_option("--days", tuning_.days)->check(CLI::Range(1, 1000))->capture_default_str();
        app.add_option("--seed", tuning_.seed)->capture_default_str();
        app.add_option("--jobs", tuning_.jobs, "Games at once; it changes no result")
            ->check(CLI::Range(1, 1024));
    }

    Result<Report> run(const Context& context) override {
        requireNoOtherKind(out_, io::FileKind::Unknown);
        tuning_.rules = context.rules;
        tuning_.rounds = (games_ + arena::Tuning::gamesPerRound - 1) / arena::Tuning::gamesPerRound;
        return readStart()
            .and_then([&] { return readMaps(context); })
            .and_then([&] { return tune(); })
            .map([&](const ai::Weights& tuned) { return reportOf(tuned); });
    }

private:
    Result<> readStart() {
        const Result<arena::Seat> seat = arena::parseSeat(tuning_.seat);
        if (!seat) {
            badCall(seat.error());
        }
        tuning_.start = io::standardWeights();
        if (const Result<> fit = arena::checkTuning(tuning_); !fit) {
            badCall(fit.error());
        }
        if (seat->weightsFile.empty()) {
            return {};
        }
        return io::readWeights(seat->weightsFile).map([&](ai::Weights read) {
            tuning_.start = std::move(read);
        });
    }

    Result<> readMaps(const Context& context) {
        for (const std::string& file : files_) {
            const Result<ai::Match> match = context.open(file);
            if (!match) {
                return failure(match.error());
            }
            tuning_.maps.push_back(match->game().field().map());
        }
        return arena::practiceMaps(generated_).map([&](const std::vector<rules::Map>& maps) {
            tuning_.maps.insert(tuning_.maps.end(), maps.begin(), maps.end());
        });
    }

    /// Saves after the first round, so that a file that cannot be written is found out at once.
    Result<ai::Weights> tune() {
        std::stop_source stop;
        Result<> saved;
        const int every = std::max(tuning_.rounds / 20, 1);
        const auto onRound = [&](int round, const ai::Weights& weights) {
            if (round == 1 || round % every == 0 || round == tuning_.rounds) {
                note(fmt::format("{} of {} games", round * arena::Tuning::gamesPerRound,
                                 gamesInAll()));
                if (saved = io::writeWeights(out_, weights); !saved) {
                    stop.request_stop();
                }
            }
        };
        Result<ai::Weights> tuned = arena::tune(tuning_, onRound, stop.get_token());
        return saved.and_then([&] { return std::move(tuned); });
    }

    [[nodiscard]] int gamesInAll() const { return tuning_.rounds * arena::Tuning::gamesPerRound; }

    [[nodiscard]] Report reportOf(const ai::Weights& tuned) const {
        Report report{
            .json = {{"file", out_}, {"games", gamesInAll()}, {"weights", io::Json::object()}}};
        for (const ai::WeightInfo& info : ai::Weights::all()) {
            const int before = *tuning_.start.get(info.name);
            const int after = *tuned.get(info.name);
            report.json["weights"][std::string(info.name)] = {{"before", before}, {"after", after}};
            if (before != after) {
                report.text += fmt::format("{:<18}{:>6} -> {}\n", info.name, before, after);
            }
        }
        report.text +=
            fmt::format("Wrote {} after {} games. Test it with match before you trust it.\n", out_,
                        gamesInAll());
        return report;
    }

    arena::Tuning tuning_;
    std::string out_;
    std::vector<std::string> files_;
    int games_ = 2000;
    int generated_ = 64;
};

const Registered<Tune> tuneCommand("tune", "Improves the computer players' weights by self-play");

} // namespace
} // namespace hexmarch::cli
