#include "app/cli/command.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/text/text.hpp"
#include "core/io/tiled_file.hpp"

#include <QCoreApplication>
#include <fmt/format.h>

namespace hexmarch::cli {
namespace {

constexpr int exitFailed = 1;
constexpr int exitBadCall = 2;

/// The options that mean the same to every command.
struct SharedOptions {
    bool json = false;
    std::string rules;
    std::string tileFile;
    std::vector<std::string> tiles;

    void declare(CLI::App& app) {
        app.add_flag("--json", json, "Print one JSON document");
        if (app.get_option_no_throw("--rules") != nullptr) {
            return;
        }
        app.add_option("--rules", rules, "Play by this rules file; a save keeps its own")
            ->type_name("FILE");
        app.add_option("--tiles", tileFile,
                       "For a Tiled map: a table of which tile is which terrain")
            ->type_name("FILE");
        app.add_option("--tile", tiles, "One line of such a table; may be repeated")
            ->type_name("TILESET:ID=TERRAIN")
            ->allow_extra_args(false);
    }

    [[nodiscard]] Result<Context> context() const {
        auto ruleset = rules.empty() ? io::standardRules() : io::readRules(rules);
        auto table = tileFile.empty() ? io::TileTable() : io::readTileTable(tileFile);
        if (!ruleset || !table) {
            return failure(ruleset ? table.error() : ruleset.error());
        }
        for (const std::string& tile : tiles) {
            const std::size_t equals = tile.rfind('=');
            if (equals == std::string::npos) {
                badCall(verbatim("--tile takes TILESET:ID=TERRAIN, not '%1'.").with(tile));
            }
            const std::string name = io::asWord(tile.substr(equals + 1));
            const std::optional<rules::Terrain> terrain = rules::terrainNamed(name);
            if (!terrain) {
                badCall(io::unknownWord(name, io::terrainNames()));
            }
            (*table)[tile.substr(0, equals)] = *terrain;
        }
        return Context{json, std::move(*ruleset), std::move(*table)};
    }
};

/// Text from a file must not reach the terminal as control codes.
std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7f; }, ' ');
    return text;
}

int complain(const std::string& what, int status) {
    note("hexmarch-cli: " + what);
    return status;
}

int runCommand(Command& command, const SharedOptions& options) {
    const Result<Report> report =
        options.context().and_then([&](const Context& context) { return command.run(context); });
    if (!report) {
        return complain(report.error().text(), exitFailed);
    }
    std::cout << (options.json ? io::jsonText(report->json) + '\n' : printable(report->text));
    if (!std::cout.flush()) {
        return complain("Cannot write to standard output.", exitFailed);
    }
    return report->passed ? 0 : exitFailed;
}

int parseAndRun(int argc, char** argv) {
    CLI::App app("Hexmarch without its window: maps, saves and computer players.", "hexmarch-cli");
    app.set_version_flag("--version", "hexmarch-cli " HEXMARCH_VERSION);
    app.require_subcommand(1);
    SharedOptions options;
    options.declare(app);
    std::ranges::sort(commands(), {}, &Listing::name);
    for (const auto& [name, summary, command] : commands()) {
        CLI::App& arguments = *app.add_subcommand(name, summary)->group("Commands");
        command->declare(arguments);
        options.declare(arguments);
    }
    try {
        app.parse(argc, argv);
        const std::string& name = app.get_subcommands().front()->get_name();
        return runCommand(*std::ranges::find(commands(), name, &Listing::name)->command, options);
    } catch (const CLI::Success& helpOrVersion) {
        return app.exit(helpOrVersion);
    } catch (const CLI::ParseError& error) {
        if (!app.get_subcommands().empty()) {
            return complain(fmt::format("{}\nSee 'hexmarch-cli {} --help'.", error.what(),
                                        app.get_subcommands().front()->get_name()),
                            exitBadCall);
        }
        const std::vector<std::string> strays = app.remaining();
        return complain(strays.empty() || strays[0].starts_with('-')
                            ? "Give a command.\n" + app.help()
                            : io::unknownWord(strays[0], io::namesOf(commands())).text(),
                        exitBadCall);
    }
}

} // namespace

void note(const std::string& line) {
    std::cerr << printable(line) + '\n';
}

} // namespace hexmarch::cli

int main(int argc, char** argv) {
    // Qt gets none of the arguments, since it would take some of them for its own.
    int programOnly = 1;
    const QCoreApplication application(programOnly, argv);
    try {
        return hexmarch::cli::parseAndRun(argc, argv);
    } catch (const std::bad_alloc&) {
        std::cerr << "hexmarch-cli: Out of memory.\n";
    } catch (const std::exception& error) {
        std::cerr << "hexmarch-cli: " << error.what() << '\n';
    }
    return hexmarch::cli::exitFailed;
}
