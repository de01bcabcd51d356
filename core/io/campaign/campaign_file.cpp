#include "core/io/campaign/campaign_file.hpp"

#include "core/ai/roster.hpp"
#include "core/io/hexmap/glyphs.hpp"
#include "core/io/map_file.hpp"
#include "core/io/parse_file.hpp"
#include "core/io/text/text.hpp"
#include "core/io/text/toml.hpp"

#include <QDirIterator>

namespace hexmarch::io {
namespace {

constexpr int maxMissions = 200;
constexpr int missionsPerRow = 5;

/// For a campaign that draws no land: a winding road with a town for each mission.
hex::Hex stopOnPlainTrail(int index) {
    const int row = index / missionsPerRow;
    const int step = index % missionsPerRow;
    return {2 + (3 * (row % 2 == 0 ? step : missionsPerRow - 1 - step)), 2 + (3 * row)};
}

hex::Grid<rules::Terrain> plainTrail(int missions) {
    using enum rules::Terrain;
    const hex::Shape shape((3 * missionsPerRow) + 2, stopOnPlainTrail(missions - 1).y + 3);
    hex::Grid<rules::Terrain> land(shape, Plains, Void);
    shape.forEach([&](hex::Hex at) {
        land[at] = ((at.x * 7) + (at.y * at.x * 3) + at.y) % 5 == 0 ? Forest : Plains;
    });
    for (int i = 0; i < missions; ++i) {
        land[stopOnPlainTrail(i)] = Town;
    }
    return land;
}

Par readPar(const Field* field, const Par& usual) {
    if (!field) {
        return usual;
    }
    field->allowKeys({"days", "losses", "hints"});
    return {field->integerAt("days", 1, maxDay), field->integerAt("losses", 0, maxStock),
            field->integerAt("hints", 0, maxStock)};
}

std::vector<std::string> readMissionSeats(const Field& mission, std::size_t players) {
    std::vector<std::string> seats(players, "captain");
    seats.front() = ai::humanSeat;
    const Field* given = mission.find("seats");
    if (!given) {
        return seats;
    }
    seats.clear();
    for (const Field& seat : given->list()) {
        if (seat.text().find(':') != std::string::npos) {
            seat.refuse(phrase("A campaign may seat only built-in players, never a program."));
        }
        const std::string name = seat.text().substr(0, seat.text().find(','));
        if (seat.text() != ai::humanSeat && std::ranges::count(ai::playerNames(), name) == 0) {
            seat.refuse(unknownWord(name, ai::playerNames()));
        }
        seats.push_back(seat.text());
    }
    if (seats.size() != players || std::ranges::count(seats, ai::humanSeat) != 1) {
        given->refuse(phrase("The map needs %1 seats, and exactly one of them must be \"human\".")
                          .with(players));
    }
    return seats;
}

std::optional<hex::Hex> readPointer(const Field& field, const rules::Map& map) {
    const std::optional<hex::Hex> at = field.positionAt("at");
    if (at && !map.terrain.contains(*at)) {
        field.at("at").refuse(phrase("%1 is off the mission's map.").with(*at));
    }
    return at;
}

Lesson readLesson(const Field& field, const rules::Map& map) {
    static constexpr std::array<std::string_view, 9> deeds{
        "move", "capture", "attack", "build", "board", "unload", "end", "debug", "inspect"};
    field.allowKeys({"do", "day", "at", "unit", "select", "text"});
    return {.deed = static_cast<Lesson::Deed>(field.at("do").choice(deeds)),
            .day = field.integerAt("day", 1, maxDay),
            .at = readPointer(field, map),
            .unit = field.textAt("unit").value_or(""),
            .select = field.textAt("select").value_or(""),
            .text = field.at("text").text()};
}

rules::Map readMissionMap(const Field& name, const Path& folder) {
    const Path relative = Path(name.text()).lexically_normal();
    if (relative.empty() || relative.has_root_path() || *relative.begin() == "..") {
        name.refuse(phrase("A mission's map must be inside the campaign's folder."));
    }
    Result<rules::Map> map = readMap(folder / relative);
    if (!map) {
        name.refuse(map.error());
    }
    if (const std::optional<Phrase> lack = rules::lackOfOpponents(*map)) {
        name.refuse(*lack);
    }
    return std::move(*map);
}

Mission readMission(const Field& field, const Field& top, const Path& folder) {
    field.allowKeys(
        {"map", "at", "seats", "briefing", "epilogue", "gold", "silver", "hints", "lessons"});
    Mission mission{.id = field.at("map").text(),
                    .map = readMissionMap(field.at("map"), folder),
                    .epilogue = field.textAt("epilogue").value_or(""),
                    .gold = readPar(field.find("gold"), readPar(top.find("gold"), {})),
                    .silver = readPar(field.find("silver"), readPar(top.find("silver"), {}))};
    mission.seats = readMissionSeats(field, mission.map.players.size());
    mission.solution =
        folder / "solutions" / Path(mission.id).lexically_normal().replace_extension(".jsonl");
    for (const Field& speech : field.listAt("briefing")) {
        speech.allowKeys({"speaker", "text"});
        mission.briefing.push_back(
            {speech.textAt("speaker").value_or(""), speech.at("text").text()});
    }
    for (const Field& hint : field.listAt("hints")) {
        hint.allowKeys({"text", "at"});
        mission.hints.push_back({hint.at("text").text(), readPointer(hint, mission.map)});
    }
    for (const Field& lesson : field.listAt("lessons")) {
        mission.lessons.push_back(readLesson(lesson, mission.map));
    }
    return mission;
}

Campaign campaignIn(const Field& top, const Path& path) {
    top.requireFormat(1);
    top.allowKeys(
        {"format", "name", "description", "in_order", "terrain", "gold", "silver", "missions"});
    const std::span<const Field> missions = top.at("missions").list();
    if (missions.empty() || missions.size() > maxMissions) {
        top.at("missions")
            .refuse(phrase("A campaign has from 1 to %1 missions.").with(maxMissions));
    }
    const Field* land = top.find("terrain");
    Campaign campaign{.file = path,
                      .name = top.at("name").text(),
                      .description = top.textAt("description").value_or(""),
                      .inOrder = top.booleanAt("in_order").value_or(true),
                      .terrain =
                          land ? readGlyphs(*land) : plainTrail(static_cast<int>(missions.size()))};
    for (const Field& field : missions) {
        Mission mission = readMission(field, top, path.parent_path());
        mission.at = land ? field.at("at").position()
                          : stopOnPlainTrail(static_cast<int>(campaign.missions.size()));
        if (!campaign.terrain.contains(mission.at)) {
            field.at("at").refuse(phrase("%1 is off the campaign's terrain.").with(mission.at));
        }
        if (std::ranges::count(campaign.missions, mission.id, &Mission::id) > 0) {
            field.at("map").refuse(
                phrase("An earlier mission already has the map %1.").with(mission.id));
        }
        campaign.missions.push_back(std::move(mission));
    }
    return campaign;
}

} // namespace

Result<Campaign> readCampaign(const Path& path) {
    return readToml(path, [&](const Field& top) { return campaignIn(top, path); });
}

std::vector<Path> campaignsIn(const Path& folder) {
    std::vector<Path> found;
    QDirIterator files(toQString(folder), {toQString(campaignFileName)}, QDir::Files,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        found.push_back(toPath(files.next()));
    }
    std::ranges::sort(found);
    return found;
}

} // namespace hexmarch::io
