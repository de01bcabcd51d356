#include "core/mapping/check.hpp"

#include "app/cli/command.hpp"

#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

class Check : public Command {
public:
    void declare(CLI::App& app) override {
        app.add_option("FILE", file_, "A map or a save")->required();
        app.add_flag("--strict", strict_, "Fail on warnings too");
    }

    Result<Report> run(const Context& context) override {
        return context.importMap(file_).map([&](const io::MapFile& file) {
            std::vector<mapping::Problem> problems = mapping::check(file.map, context.rules);
            // The flaws come first, and the file can give their lines.
            for (std::size_t index = 0; rules::Flaw & flaw : file.flaws(context.rules)) {
                problems[index++].message = std::move(flaw.what);
            }
            return reportOn(problems);
        });
    }

private:
    [[nodiscard]] Report reportOn(std::span<const mapping::Problem> problems) const {
        Report report{.json = {{"problems", io::Json::array()}},
                      .text = problems.empty() ? "No problems.\n" : "",
                      .passed = strict_ ? problems.empty() : mapping::passes(problems)};
        for (const mapping::Problem& problem : problems) {
            const std::string message = problem.message.text();
            report.json["problems"].push_back(
                {{"severity", mapping::nameOf(problem.severity)},
                 {"at", problem.at ? io::toJson(*problem.at) : io::Json()},
                 {"message", message}});
            report.text += fmt::format("{}: {}\n", mapping::nameOf(problem.severity), message);
        }
        return report;
    }

    std::string file_;
    bool strict_ = false;
};

const Registered<Check> checkCommand("check", "Lists a map's problems");

} // namespace
} // namespace hexmarch::cli
