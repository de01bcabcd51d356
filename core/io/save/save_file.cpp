#include "core/io/save_file.hpp"

#include "core/io/json/values.hpp"
#include "core/io/parse_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/io/save/journal.hpp"
#include "core/io/save/record.hpp"
#include "core/io/text/text.hpp"
#include "core/io/zip.hpp"

namespace hexmarch::io {
namespace {

constexpr int saveFormat = 1;
/// Older decisions keep only the candidate that was played, so that any game fits the limits.
constexpr int ordersWithAllCandidates = 5000;

constexpr const char* manifestEntry = "manifest.json";
constexpr const char* mapEntry = "map.hexmap";
constexpr const char* rulesEntry = "rules.toml";
constexpr const char* ordersEntry = "orders.jsonl";
constexpr const char* stateEntry = "state.json";

Json manifestOf(const ai::Match& match) {
    Json destinations = Json::array();
    for (const auto& [unit, to] : match.destinations()) {
        destinations.push_back({{"unit", unit}, {"to", toJson(to)}});
    }
    return {{"format", saveFormat},
            {"map", match.game().field().map().name},
            {"day", match.state().day()},
            {"over", match.state().outcome().has_value()},
            {"orders", match.game().orderCount()},
            {"seats", match.seats()},
            {"seed", match.seed()},
            {"revealed", match.revealed()},
            {"destinations", destinations}};
}

std::string ordersText(const ai::Match& match) {
    ReasonWriter reasons(match.state().rules(), true);
    const int count = match.game().orderCount();
    std::string text;
    for (int i = 0; i < count; ++i) {
        const bool recent = count - i <= ordersWithAllCandidates;
        Json record = recordOf(match, i, reasons, recent ? ai::Match::keptCandidates : 1);
        if (i + 1 == count && !match.plan().empty()) {
            record["plan"] = reasons.plan(match.plan());
        }
        text.append(jsonText(record)).push_back('\n');
    }
    return text;
}

template <class Value>
Value fromEntry(const char* entry, Result<Value> result) {
    return orRefuse(std::move(result).map_error(std::bind_front(inFile, Path(entry))));
}

Json readManifest(ZipReader& zip) {
    Json manifest = fromEntry(manifestEntry, parseJson(zip.read(manifestEntry, maxMapBytes)));
    requireKnownFormat(integerOf(memberOf(manifest, "format"), "format", 1), saveFormat);
    return manifest;
}

SaveSummary summaryOf(const Json& manifest) {
    SaveSummary summary{.mapName = stringOf(memberOf(manifest, "map"), "map"),
                        .day = integerOf(memberOf(manifest, "day"), "day", 1),
                        .over = booleanOf(memberOf(manifest, "over"), "over")};
    for (const Json& seat : listIn(manifest, "seats")) {
        summary.seats.push_back(stringOf(seat, "seats"));
    }
    return summary;
}

rules::Map readSavedMap(ZipReader& zip) {
    return fromEntry(mapEntry, parseMap(zip.read(mapEntry, maxMapBytes)));
}

ai::Match openingOfSave(ZipReader& zip, const Json& manifest) {
    rules::Game game = orRefuse(rules::Game::start(
        readSavedMap(zip), fromEntry(rulesEntry, parseRules(zip.read(rulesEntry, maxMapBytes)))));
    std::vector<std::string> seats = summaryOf(manifest).seats;
    if (std::ssize(seats) != game.field().playerCount()) {
        refuse(phrase("It has %1 seats for %2 players.")
                   .with(seats.size(), game.field().playerCount()));
    }
    const Json& seed = memberOf(manifest, "seed");
    if (!seed.is_number_unsigned()) {
        refuse(phrase("'seed' must be a whole number."));
    }
    return {std::move(game), std::move(seats), seed.get<std::uint64_t>()};
}

void playOrders(std::string_view lines, ai::Match& match) {
    ReasonReader reasons(match.game().field());
    while (!lines.empty()) {
        const int number = match.game().orderCount() + 1;
        const Result<> played = attempt(
            [&] { playRecord(orRefuse(parseJson(takeUntil(lines, '\n'))), match, reasons); });
        if (!played) {
            refuse(
                phrase("Order %1 cannot be played as recorded. %2").with(number, played.error()));
        }
    }
}

void requireSamePosition(ZipReader& zip, const Json& manifest, const ai::Match& match) {
    const auto compare = [](const Json& saved, const Json& played) {
        for (const auto& [key, value] : played.items()) {
            if (!saved.contains(key) || saved[key] != value) {
                refuse(phrase("Its position is not the one that its orders lead to: '%1' differs.")
                           .with(key));
            }
        }
    };
    const std::string state = positionText(match.state());
    if (const std::string text = zip.read(stateEntry); text != state) {
        compare(fromEntry(stateEntry, parseJson(text)), Json::parse(state));
    }
    compare(manifest, {{"orders", match.game().orderCount()}, {"day", match.state().day()}});
}

} // namespace

Result<std::string> saveBytes(const ai::Match& match) {
    return attempt([&] {
        const rules::Battlefield& field = match.game().field();
        const std::array<PackedFile, 5> files{{{manifestEntry, jsonText(manifestOf(match))},
                                               {mapEntry, mapText(field.map())},
                                               {rulesEntry, rulesText(field.rules())},
                                               {ordersEntry, ordersText(match)},
                                               {stateEntry, positionText(match.state())}}};
        // A map that was set up in memory may hold a number that no file can.
        fromEntry(mapEntry, parseMap(files[1].bytes));
        return zipOf(files);
    });
}

Result<> writeSave(const Path& path, const ai::Match& match) {
    const Result<std::string> bytes = saveBytes(match);
    return bytes ? writeFile(path, *bytes) : failure(cannotWrite(path, bytes.error()));
}

Result<ai::Match> parseSave(std::string_view bytes) {
    return attempt([&] {
        ZipReader zip(bytes);
        const Json manifest = readManifest(zip);
        ai::Match match = openingOfSave(zip, manifest);
        playOrders(zip.read(ordersEntry), match);
        requireSamePosition(zip, manifest, match);
        if (booleanOf(memberOf(manifest, "revealed"), "revealed")) {
            match.noteRevealed();
        }
        for (const Json& destination : listIn(manifest, "destinations")) {
            const hex::Hex to = positionOf(memberOf(destination, "to"), "to");
            if (match.game().field().shape().contains(to)) {
                match.setDestination(integerOf(memberOf(destination, "unit"), "unit", 0), to);
            }
        }
        return match;
    });
}

Result<ai::Match> readSave(const Path& path) {
    return parseFile(path, maxUnpackedBytes, [&](std::string_view bytes) {
        // Read first, while it still belongs to these bytes.
        const Result<std::string> journal = readFile(journalOf(path), maxUnpackedBytes);
        Result<ai::Match> match = parseSave(bytes);
        if (match && journal) {
            if (const std::string heading = journalHeading(bytes); journal->starts_with(heading)) {
                playJournal(std::string_view(*journal).substr(heading.size()), *match);
            }
        }
        return match;
    });
}

Result<SaveSummary> peekSave(const Path& path) {
    return parseFile(path, maxUnpackedBytes, [](std::string_view bytes) {
        return attempt([&] {
            ZipReader zip(bytes);
            return summaryOf(readManifest(zip));
        });
    });
}

Result<rules::Map> mapOfSave(std::string_view bytes) {
    return attempt([&] {
        ZipReader zip(bytes);
        readManifest(zip);
        return readSavedMap(zip);
    });
}

Result<ai::Match> openMatch(const Path& path, const rules::Ruleset& rules, const TileTable& tiles) {
    if (kindOf(path) == FileKind::Save) {
        return readSave(path);
    }
    return attempt([&] {
        const MapFile file = orRefuse(importMap(path, tiles));
        auto field = rules::Battlefield::make(file.map, rules);
        if (!field) {
            const std::vector<rules::Flaw> flaws = file.flaws(rules);
            refuse(inFile(path, flaws.empty() ? field.error() : flaws.front().what));
        }
        const std::vector<std::string> seats(file.map.players.size(), std::string(ai::humanSeat));
        return ai::Match(rules::Game(std::move(*field)), seats, 1);
    });
}

} // namespace hexmarch::io
