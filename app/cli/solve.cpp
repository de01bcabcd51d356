#include "app/cli/command.hpp"
#include "core/arena/solver.hpp"
#include "core/io/campaign/campaign_file.hpp"
#include "core/io/text/fault.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

class Solve : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", file_, "A campaign.toml")->required();
        app.add_option("--mission", only_, "Only these missions, counted from 1");
        app.add_option("--games", games_, "How hard to try for each mission")
            ->check(CLI::Range(0, 100'000))
            ->capture_default_str();
        app.add_flag("--again", again_, "Search even where the stored solution still wins");
    }

    Result<Report> run(const Context& context) override {
        return io::attempt([&] {
            const io::Campaign campaign = io::orRefuse(io::readCampaign(file_));
            for (const int number : only_) {
                if (number < 1 || number > std::ssize(campaign.missions)) {
                    badCall(phrase("The campaign has no mission %1.").with(number));
                }
            }
            Report report;
            for (int number = 1; number <= std::ssize(campaign.missions); ++number) {
                if (only_.empty() || std::ranges::count(only_, number) > 0) {
                    solve(campaign.missions[number - 1], context.rules, report);
                }
            }
            return report;
        });
    }

private:
    void solve(const io::Mission& mission, const rules::Ruleset& rules, Report& report) const {
        const auto medalOf = [&](const Result<ai::Match>& match) {
            return match ? mission.medalFor(match->game(), 0) : io::Medal::None;
        };
        Result<ai::Match> match = io::readSolution(mission, rules);
        // A puzzle's answer is there to be copied, so it must beat the opponent of today.
        if (match && mission.isPuzzle()) {
            match = arena::followSolution(mission, rules, *match);
        }
        if (again_ || medalOf(match) == io::Medal::None) {
            note("Solving " + mission.id);
            if (Result<ai::Match> found = arena::solveMission(mission, rules, games_);
                !found || medalOf(found) < medalOf(match)) {
                match = medalOf(match) == io::Medal::None ? std::move(found) : std::move(match);
            } else {
                io::orRefuse(io::writeSolution(mission, found->game()));
                match = std::move(found);
            }
        }
        io::Json row{{"map", mission.id}, {"medal", io::nameOf(medalOf(match))}};
        std::string verdict = match ? std::string() : match.error().text();
        if (match) {
            const int days = match->state().day();
            const int losses = io::lossesOf(match->game(), mission.hero());
            row.update({{"days", days}, {"losses", losses}});
            verdict =
                fmt::format("{}: won on day {}, {} lost", io::nameOf(medalOf(match)), days, losses);
        }
        report.json["missions"].push_back(row);
        report.text += fmt::format("{:<32} {}\n", mission.id, verdict);
        report.passed = report.passed && match.has_value();
    }

    std::string file_;
    std::vector<int> only_;
    int games_ = 8;
    bool again_ = false;
};

const Registered<Solve>
    solve("solve", "Checks that each mission of a campaign can be won, and stores the orders");

} // namespace
} // namespace hexmarch::cli
