// The properties and objects are worded as a .hexmap, so that one reader checks both formats.

#include "core/io/tiled/settings.hpp"

#include "core/io/json/values.hpp"
#include "core/io/text/text.hpp"
#include "core/io/text/toml_writer.hpp"
#include "core/io/tiled/document.hpp"

#include <cmath>

namespace hexmarch::io::tiled {
namespace {

/// Copies those of the keys that have a property named `prefix` and then the key.
TomlTable tableOf(const Properties& properties, const std::string& prefix,
                  std::initializer_list<std::string> keys) {
    constexpr std::array<std::string_view, 6> texts{"name",    "author", "description",
                                                    "speaker", "text",   "stance"};
    TomlTable table;
    for (const std::string& key : keys) {
        const auto found = properties.find(prefix + key);
        if (found == properties.end()) {
            continue;
        }
        const std::string& value = found->second;
        const bool plain = value == "true" || value == "false" || io::integerIn(value);
        if (key == "cargo" || (plain && std::ranges::count(texts, key) == 0)) {
            table.raw(key, value);
        } else {
            table.put(key, value);
        }
    }
    return table;
}

std::optional<int> numberIn(const Properties& properties, const std::string& key, int low,
                            int high) {
    const auto found = properties.find(key);
    if (found == properties.end()) {
        return std::nullopt;
    }
    const std::optional<std::int64_t> number = io::integerIn(found->second);
    return integerOf(number ? Json(*number) : Json(), key.c_str(), low, high);
}

hex::Point centreOfObject(const Json& object) {
    const auto number = [&](const char* key) {
        const Json* value = findIn(object, key);
        const double pixels = value != nullptr && value->is_number() ? value->get<double>() : 0;
        return std::isfinite(pixels) ? pixels : 0;
    };
    // A tile hangs from its bottom edge, any other shape from its top.
    const double down = findIn(object, "gid") != nullptr ? -0.5 : 0.5;
    return {number("x") + (number("width") / 2), number("y") + (number("height") * down)};
}

struct Objects {
    int players = 0;
    int passedOver = 0;
    // TOML, by the number of the player, the wave or the message.
    std::map<int, std::vector<std::string>> owns;
    std::map<int, std::vector<std::string>> units;
    std::map<int, std::vector<std::string>> waveUnits;
    std::map<int, hex::Hex> pointers;
    std::optional<hex::Hex> capture;
    std::optional<hex::Hex> keep;

    void add(const Json& object, hex::Hex at, const Properties& settings) {
        const std::string kind = classOf(object);
        const Properties properties = propertiesOf(object);
        const auto listedNumber = [&](const std::string& key) {
            const std::optional<int> number = numberIn(properties, key, 1, maxValues);
            if (number && !settings.contains(key + std::to_string(*number) + ".day")) {
                refuse(phrase("'%1' is missing.").with(key + std::to_string(*number) + ".day"));
            }
            return number;
        };
        const auto player = [&] {
            const int number = *numberIn(properties, "player", 1, rules::maxPlayers);
            players = std::max(players, number);
            return number;
        };
        if (kind == "owner" && properties.contains("player")) {
            owns[player()].push_back(tomlPosition(at));
        } else if (kind == "unit" &&
                   (properties.contains("wave") || properties.contains("player"))) {
            const std::optional<int> wave = listedNumber("wave");
            TomlTable unit = tableOf(
                properties, "", {"hp", "stance", "territory", "fuel", "ammo", "capture", "cargo"});
            unit.put("type", textIn(object, "name")).put("at", at);
            (wave ? waveUnits[*wave] : units[player()]).push_back(unit.braced());
        } else if (kind == "message" && properties.contains("message") && !settings.empty()) {
            pointers[*listedNumber("message")] = at;
        } else if (kind == "capture" || kind == "keep") {
            (kind == "keep" ? keep : capture) = at;
        } else {
            ++passedOver;
        }
    }
};

std::string settingsText(const Properties& settings, Objects& objects) {
    std::string text = tableOf(settings, "",
                               {"name", "author", "description", "fog", "building", "capturing",
                                "late_seat_bonus"})
                           .put("terrain", std::string("."))
                           .lines();
    text += "[goal]\n" + tableOf(settings, "goal.", {"days", "survive", "properties", "player"})
                             .put("capture", objects.capture)
                             .put("keep", objects.keep)
                             .lines();
    const auto prefix = [](const char* list, int n) { return list + std::to_string(n) + '.'; };
    const int players = numberIn(settings, "players", 0, rules::maxPlayers).value_or(0);
    for (int n = 1; n <= std::max(players, objects.players); ++n) {
        TomlTable side =
            tableOf(settings, prefix("player", n), {"name", "team", "funds", "income"});
        side.list("owns", objects.owns[n]).list("units", objects.units[n]);
        text += "[[players]]\n" + side.lines();
    }
    for (int n = 1; settings.contains(prefix("wave", n) + "day"); ++n) {
        TomlTable wave = tableOf(settings, prefix("wave", n), {"day", "player"});
        text += "[[waves]]\n" + wave.list("units", objects.waveUnits[n]).lines();
    }
    for (int n = 1; settings.contains(prefix("message", n) + "day"); ++n) {
        TomlTable message =
            tableOf(settings, prefix("message", n), {"day", "player", "speaker", "text"});
        if (objects.pointers.contains(n)) {
            message.put("at", objects.pointers[n]);
        }
        text += "[[messages]]\n" + message.lines();
    }
    return text;
}

void seatPlayersAtHqs(MapFile& file) {
    rules::Map& map = file.map;
    map.shape().forEach([&](hex::Hex at) {
        if (map.terrain[at] == rules::Terrain::Hq && map.players.size() < rules::maxPlayers) {
            map.players.push_back({.owns = {at}});
        }
    });
    if (!map.players.empty()) {
        file.report.push_back(phrase("No owners were given, so each HQ was given a player."));
    }
}

} // namespace

void readSettings(const Json& document, const Layout& layout, MapFile& file) {
    // Another game's properties may have our names and other meanings.
    Properties settings = propertiesOf(document);
    const std::optional<int> format = numberIn(settings, "hexmarch", 1, maxValues);
    if (!format) {
        settings.clear();
    }
    requireKnownFormat(format.value_or(1), 1);

    Objects objects;
    forEachLayer(document, "objectgroup", [&](const Json& layer) {
        for (const Json& object : listIn(layer, "objects")) {
            objects.add(object, layout.hexAtPixel(centreOfObject(object)), settings);
        }
    });
    Result<MapFile> read = parseMapFile(settingsText(settings, objects), file.map.name);
    if (!read) {
        refuse(withoutLine(read.error()));
    }
    read->map.terrain = std::move(file.map.terrain);
    file.map = std::move(read->map);

    if (objects.passedOver > 0) {
        file.report.push_back(
            phrase("Objects that are neither owners nor units were left out (%1).")
                .with(objects.passedOver));
    }
    if (!format && file.map.players.empty()) {
        seatPlayersAtHqs(file);
    }
}

} // namespace hexmarch::io::tiled
