#include "app/cli/command.hpp"
#include "app/cli/progress.hpp"
#include "core/arcade/robots/autopilot.hpp"

#include <fmt/format.h>

#include <cmath>

namespace hexmarch::cli {
namespace {

class RobotsCommand : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_flag("--autopilot")->description("Lets the autopilot play")->required();
        app.add_option("--rules", rules_, "The rule set")
            ->transform(CLI::IsMember({"classic", "bsd"}, CLI::ignore_case))
            ->capture_default_str();
        app.add_option("--games", games_, "How many games to play")
            ->check(CLI::Range(1, 1'000'000))
            ->capture_default_str();
        app.add_option("--seed", seed_, "The same seed gives the same games")
            ->capture_default_str();
    }

    Result<Report> run(const Context& /*context*/) override {
        Report report;
        double sum = 0;
        double squares = 0;
        const ProgressBar progress(games_);
        for (int i = 0; i < games_; ++i) {
            progress.show(i, "games");
            const auto game =
                arcade::robots::playAlone(arcade::robots::rulesNamed(rules_), mix(mix(seed_), i));
            report.json["games"].push_back({{"score", game.score}, {"level", game.level}});
            report.text +=
                fmt::format("Game {}: {} points, level {}\n", i + 1, game.score, game.level);
            sum += game.score;
            squares += std::pow(game.score, 2);
        }
        const double mean = sum / games_;
        report.json["mean"] = mean;
        if (games_ > 1) {
            const double variance = std::max(0.0, squares - (sum * mean)) / (games_ - 1);
            report.text += fmt::format("Mean of {} games: {:.1f} points, standard error {:.1f}\n",
                                       games_, mean, std::sqrt(variance / games_));
        }
        return report;
    }

private:
    std::string rules_ = "classic";
    int games_ = 1;
    std::uint64_t seed_ = 1;
};

const Registered<RobotsCommand> robotsCommand("robots", "Plays Robots with the autopilot");

} // namespace
} // namespace hexmarch::cli
