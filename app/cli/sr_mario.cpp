#include "app/cli/command.hpp"
#include "core/arcade/srmario/agent.hpp"
#include "core/io/text/text.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

class SrMarioCommand : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FIELD", file_, "Ten lines of ten of . and #, with one of ^ > v <")
            ->required();
        app.add_option("--steps", steps_, "How many actions to show")
            ->check(CLI::Range(0, 1'000'000))
            ->capture_default_str();
    }

    Result<Report> run(const Context& context) override {
        namespace srmario = arcade::srmario;
        const auto bytes = io::readFile(file_);
        if (!bytes) {
            return failure(bytes.error());
        }
        const auto world = io::decodeText(*bytes).and_then(srmario::parseWorld);
        if (!world) {
            return failure(io::inFile(file_, world.error()));
        }
        Report report;
        srmario::Pose pose = world->mario();
        for (int step = 0; step <= steps_; ++step) {
            if (context.json) {
                report.json["path"].push_back(
                    {{"at", {pose.at.x, pose.at.y}}, {"heading", nameOf(pose.heading)}});
            } else {
                report.text +=
                    fmt::format("{:>4}  {}  {:<5}  senses {:03b}\n", step, toText(pose.at),
                                nameOf(pose.heading), sense(*world, pose));
            }
            pose = respond(*world, srmario::standardTable, pose);
        }
        const auto destiny = foresee(*world, srmario::standardTable, world->mario());
        report.json["fate"] = nameOf(destiny.fate);
        report.text +=
            fmt::format("Fate: {}, repeating every {} actions from step {}\n", nameOf(destiny.fate),
                        destiny.cycle.size(), destiny.approach.size());
        return report;
    }

private:
    io::Path file_;
    int steps_ = 20;
};

const Registered<SrMarioCommand>
    srMarioCommand("sr-mario", "Walks SR Mario through a field and tells his fate");

} // namespace
} // namespace hexmarch::cli
