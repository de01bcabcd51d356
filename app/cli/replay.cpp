#include "app/cli/command.hpp"
#include "core/rules/invariants.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

std::string historyText(const ai::Match& match) {
    std::string text;
    for (int i = 0; i < match.game().orderCount(); ++i) {
        const rules::Entry& entry = match.game().history()[i];
        const ai::Decision* decision = match.decisionAt(i);
        text += fmt::format("{:>5}  day {}, player {}: {}{}\n", i + 1, entry.day, entry.player + 1,
                            io::jsonText(io::toJson(entry.order, match.state().rules())),
                            decision != nullptr ? "  " + decision->why.text() : "");
    }
    return text;
}

class Replay : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", file_, "A save")->required();
        app.add_flag("--verify", verify_, "Only say whether the orders give the saved game");
    }

    Result<Report> run(const Context& context) override {
        // Opening a save plays its orders again, and fails on any difference.
        return context.open(file_).and_then([&](const ai::Match& match) -> Result<Report> {
            if (const std::optional<std::string> broken = rules::brokenInvariant(match.state())) {
                return failure(io::inFile(file_, verbatim(*broken)));
            }
            const int orders = match.game().orderCount();
            const std::string hash = io::hashText(match.state().hash());
            return Report{{{"orders", orders}, {"hash", hash}},
                          fmt::format("{}Verified {} orders, ending in position {}.\n",
                                      verify_ || context.json ? "" : historyText(match), orders,
                                      hash)};
        });
    }

private:
    std::string file_;
    bool verify_ = false;
};

const Registered<Replay> replayCommand("replay", "Plays a save's orders again, and lists them");

} // namespace
} // namespace hexmarch::cli
