#include "tests/fuzz/harnesses.hpp"

#include "core/arcade/robots/field.hpp"
#include "core/arcade/srmario/agent.hpp"
#include "core/arena/bot.hpp"
#include "core/io/campaign/campaign_file.hpp"
#include "core/io/campaign/progress.hpp"
#include "core/io/json.hpp"
#include "core/io/pack_file.hpp"
#include "core/io/save/journal.hpp"
#include "core/io/text/fault.hpp"
#include "core/io/text/text.hpp"
#include "core/io/tiled_file.hpp"
#include "core/io/weights_file.hpp"
#include "core/io/wesnoth/wesnoth.hpp"
#include "core/rules/invariants.hpp"
#include "tests/core/io/fixtures.hpp"

#include <nlohmann/json.hpp>

#include <fstream>

namespace hexmarch::fuzz {
namespace {

using namespace io::fixtures;
using Seeds = std::vector<std::string>;

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

void requirePossible(const ai::Match& match) {
    const std::optional<std::string> broken = rules::brokenInvariant(match.state());
    require(!broken, broken.value_or(""));
}

/// Whatever a reader accepts, the rules must be able to play.
void playALittle(const rules::Map& map, const rules::Ruleset& rules) {
    if (Result<rules::Game> game = rules::Game::start(map, rules)) {
        ai::Match match(std::move(*game), Seeds(map.players.size(), "human"), 1);
        Random random(1);
        for (int i = 0; i < 12; ++i) {
            requirePossible(match);
            playAnyOrder(match, random);
        }
    }
}

bool acceptMap(const Result<io::MapFile>& file) {
    if (file) {
        require(must(io::parseMap(io::mapText(file->map))) == file->map, "the map changed");
        if (file->flaws(io::standardRules()).empty()) {
            playALittle(file->map, io::standardRules());
        }
    }
    return file.has_value();
}

bool runRules(std::string_view input) {
    const Result<rules::Ruleset> rules = io::parseRules(input);
    if (rules) {
        require(must(io::parseRules(io::rulesText(*rules))) == *rules, "the rules changed");
        playALittle(must(io::parseMap(fullMap)), *rules);
    }
    return rules.has_value();
}

Seeds tiledSeeds() {
    const Scratch scratch;
    must(io::writeTiled(scratch / "a.tmx", must(io::parseMap(fullMap)), {"", 64, 56}));
    return {must(io::readFile(scratch / "a.tmx")),
            R"({"orientation": "hexagonal", "infinite": true, "staggerindex": "even",
                "tilesets": [{"firstgid": 1, "columns": 2, "tiles": [{"id": 0, "class": "hq"}]}],
                "layers": [{"type": "tilelayer", "encoding": "base64", "compression": "zlib",
                  "chunks": [{"x": -3, "y": 1, "width": 2, "height": 1, "data": [1, 2]},
                    {"width": 2, "height": 1, "data": "eJxjZGBgYAJiAAAYAAQ="}]}]})"};
}

// A checksum would stop nearly every mutation, so the harness zips a save's entries itself: a name
// and then its bytes, each ended by a form feed.

bool runSave(std::string_view input) {
    std::vector<io::PackedFile> files;
    while (!input.empty() && files.size() < 8) {
        const std::string name(io::takeUntil(input, '\f').substr(0, 20));
        files.push_back({name, std::string(io::takeUntil(input, '\f'))});
    }
    const Result<ai::Match> match =
        io::attempt([&] { return io::zipOf(files); }).and_then([](const std::string& zip) {
            return io::parseSave(zip);
        });
    if (match) {
        requirePossible(*match);
        must(io::parseSave(must(io::saveBytes(*match))));
    }
    return match.has_value();
}

Seeds saveSeeds() {
    const std::string bytes = must(io::saveBytes(playedMatch(20)));
    io::ZipReader zip(bytes);
    std::string seed;
    for (const std::string& name : zip.names()) {
        seed += name + '\f' + zip.read(name) + '\f';
    }
    return {seed};
}

const ai::Match& openingMatch() {
    static const ai::Match match = newMatch();
    return match;
}

bool runJournal(std::string_view input) {
    ai::Match match = openingMatch();
    io::playJournal(input, match);
    requirePossible(match);
    return match.game().orderCount() > 0;
}

Seeds journalSeeds() {
    ai::Match match = newMatch();
    io::Chronicler chronicler(match);
    Random random(2);
    std::string lines;
    for (int i = 0; i < 16; ++i) {
        playAnyOrder(match, random);
        lines += chronicler.linesFor(match);
    }
    match.rewind(9);
    return {lines + chronicler.linesFor(match)};
}

/// A bot's answers, a line each.
bool runBot(std::string_view input) {
    ai::Match match = openingMatch();
    while (!input.empty() && !match.state().outcome()) {
        const std::string_view line = io::takeUntil(input, '\n');
        if (Result<ai::Decision> answer = arena::readBotAnswer(line, match.question().view)) {
            must(match.play({std::move(*answer)}));
            requirePossible(match);
        }
    }
    return match.game().orderCount() > 0;
}

Seeds botSeeds() {
    std::string lines;
    const ai::Match match = playedMatch(30);
    for (const rules::Entry& entry : match.game().history()) {
        lines += io::jsonText({{"order", io::toJson(entry.order, io::standardRules())}}) + '\n';
    }
    return {lines, R"({"order": {"do": "wait", "unit": 1, "to": [1, 2], "path": [[1, 2]]}})"};
}

bool runField(std::string_view input) {
    namespace mario = arcade::srmario;
    namespace robots = arcade::robots;
    const Result<mario::World> world = mario::parseWorld(input);
    if (world) {
        require(must(mario::parseWorld(toText(*world))) == *world, "the world changed");
        require(!foresee(*world, mario::standardTable, world->mario()).cycle.empty(), "no fate");
    }
    const Result<robots::Field> field = robots::parseField(input);
    if (field) {
        require(toText(must(robots::parseField(toText(*field)))) == toText(*field),
                "the field changed");
    }
    return world || field;
}

/// The small TOML files: a campaign, progress in one, weights and a table of tiles.
bool runTables(std::string_view input) {
    static const Scratch scratch;
    static const io::Path file =
        scratch.write("a.hexmap", fullMap).replace_filename(io::campaignFileName);
    std::ofstream(file, std::ios::binary) << input;
    const std::array accepted{io::readCampaign(file).has_value(),
                              io::readProgress(file).has_value(), io::readWeights(file).has_value(),
                              io::readTileTable(file).has_value()};
    return std::ranges::count(accepted, true) > 0;
}

Seeds tableSeeds() {
    const Scratch scratch;
    must(io::writeWeights(scratch / "weights", io::standardWeights()));
    must(io::recordMedal(scratch / "progress", {.id = "a.hexmap"}, io::Medal::Gold));
    return {must(io::readFile(scratch / "weights")), must(io::readFile(scratch / "progress")),
            R"("hex_mini:4" = "forest")", R"(name = "A"
terrain = ". T ="
[[missions]]
map = "a.hexmap"
at = [1, 0]
seats = ["human", "general,effort=30"]
gold = { days = 10, losses = 2 }
briefing = [{ speaker = "B", text = "C" }]
hints = [{ text = "D", at = [2, 1] }]
lessons = [{ do = "capture", day = 1, at = [4, 2], unit = "infantry", text = "E" }]
)"};
}

constexpr std::array<Harness, 10> allHarnesses{{
    {"hexmap", [](std::string_view input) { return acceptMap(io::parseMapFile(input)); },
     [] { return Seeds{std::string(fullMap)}; }},
    {"rules", runRules, [] { return Seeds{io::rulesText(io::standardRules())}; }},
    {"wesnoth", [](std::string_view input) { return acceptMap(io::parseWesnoth(input, "a")); },
     [] {
         return Seeds{"map_data=\"border_size=1\nusage=map\n" + repeated("Xu, ", 4) + "Xu\n" +
                      "Xu, 1 Kh, Ch, Gg^Vh, Xu\nXu, Wo, Hh^Fp, 12 Ww^Bw|, Xu\n" +
                      repeated("Xu, Gg, Mm, Ss, Xu\n", 3) + '"'};
     }},
    {"tiled",
     [](std::string_view input) { return acceptMap(io::parseTiled(input, "absent/a.tmx")); },
     tiledSeeds},
    {"save", runSave, saveSeeds},
    {"journal", runJournal, journalSeeds},
    {"pack", [](std::string_view input) { return io::parsePack(input).has_value(); },
     [] {
         return Seeds{io::zipOf(std::vector<io::PackedFile>{{"manifest.json", R"({"format": 1})"},
                                                            {"maps/a.hexmap", "terrain = '.'"}})};
     }},
    {"bot", runBot, botSeeds},
    {"field", runField,
     [] { return Seeds{".#^.......\n" + repeated("..#....#..\n", 9), "@.+\n*.#\n"}; }},
    {"tables", runTables, tableSeeds},
}};

} // namespace

std::span<const Harness> harnesses() {
    return allHarnesses;
}

} // namespace hexmarch::fuzz
