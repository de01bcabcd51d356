#pragma once

// A command is a class in a file of its own, which registers itself:
//
//     class Info : public Command { ... };
//     const Registered<Info> info("info", "Describes a map or a save");

#include "core/io/json.hpp"
#include "core/io/save_file.hpp"

#include <CLI/CLI.hpp>
#include <nlohmann/json.hpp>

namespace hexmarch::cli {

/// What a command found, in both forms. The frame prints the one that was asked for.
struct Report {
    io::Json json = io::Json::object();
    /// Whole lines.
    std::string text;
    /// False for a failed check: the report is printed, and the program exits with 1.
    bool passed = true;
};

/// The options that every command takes.
struct Context {
    /// `--json`. A command need not make the form that will not be printed.
    bool json = false;
    /// From `--rules`, else the standard rules.
    rules::Ruleset rules;
    /// From `--tiles` and `--tile`.
    io::TileTable tiles;

    /// FILE as a match: `io::openMatch` with these options.
    [[nodiscard]] Result<ai::Match> open(const io::Path& file) const;
    /// FILE as a map, flaws and all: `io::importMap` with these options.
    [[nodiscard]] Result<io::MapFile> importMap(const io::Path& file) const;
};

class Command {
public:
    virtual ~Command() = default;

    /// Binds the command's arguments to its members. A command that declares a `--rules` of its
    /// own gets none of the strategy game's options.
    virtual void declare(CLI::App& app) = 0;
    /// A failure is printed on standard error, and the program exits with 1.
    virtual Result<Report> run(const Context& context) = 0;
};

/// For an argument that turns out wrong once the command runs. The program exits with 2.
[[noreturn]] void badCall(const Phrase& why);

/// A line of progress or advice, on standard error.
void note(const std::string& line);

/// A bad call if `file` is named as any kind but `written`: a slip must not write over a map.
void requireNoOtherKind(const io::Path& file, io::FileKind written);

/// Two whole numbers, as in "12,4" or "30x20". Anything else is a bad call of `option`.
std::pair<int, int> numberPair(const std::string& text, char separator, const std::string& option);

struct Listing {
    std::string name;
    std::string summary;
    std::unique_ptr<Command> command;
};

std::vector<Listing>& commands();

template <class Kind>
struct Registered {
    Registered(const char* name, const char* summary) {
        commands().push_back({name, summary, std::make_unique<Kind>()});
    }
};

} // namespace hexmarch::cli
