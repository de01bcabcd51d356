#include "core/io/hexmap/placements.hpp"
#include "core/io/text/text.hpp"
#include "core/io/tiled/layout.hpp"
#include "core/io/tiled/tilesets.hpp"
#include "core/io/tiled_file.hpp"

#include <QXmlStreamWriter>
#include <fmt/format.h>

namespace hexmarch::io {
namespace tiled {
namespace {

class XmlWriter {
public:
    XmlWriter() {
        xml_.setAutoFormatting(true);
        xml_.setAutoFormattingIndent(1);
        xml_.writeStartDocument();
    }

    XmlWriter& open(const char* element) {
        xml_.writeStartElement(element);
        return *this;
    }
    XmlWriter& close() {
        xml_.writeEndElement();
        return *this;
    }
    template <class Value>
    XmlWriter& set(const char* attribute, const Value& value) {
        xml_.writeAttribute(attribute, QString::fromStdString(fmt::to_string(value)));
        return *this;
    }
    XmlWriter& text(const std::string& characters) {
        xml_.writeCharacters(QString::fromStdString(characters));
        return *this;
    }

    template <class Value>
    XmlWriter& property(const std::string& name, const Value& value) {
        open("property").set("name", name);
        if constexpr (std::integral<Value>) {
            set("type", std::same_as<Value, bool> ? "bool" : "int");
        }
        return set("value", value).close();
    }
    /// `offset` is 1 for a player, whom people count from 1.
    XmlWriter& property(const std::string& name, std::optional<int> value, int offset = 0) {
        return value ? property(name, *value + offset) : *this;
    }

    Result<std::string> finish() {
        xml_.writeEndDocument();
        if (xml_.hasError()) {
            return failure(phrase("A text in the map has a control character, which XML forbids."));
        }
        return bytes_.toStdString();
    }

private:
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

void writeMapProperties(XmlWriter& xml, const rules::Map& map) {
    xml.open("properties").property("hexmarch", 1).property("name", map.name);
    xml.property("author", map.author).property("description", map.description);
    xml.property("fog", map.fog).property("building", map.building);
    xml.property("capturing", map.capturing).property("players", map.players.size());
    xml.property("late_seat_bonus", map.lateSeatBonus);
    xml.property("goal.days", map.goal.days).property("goal.survive", map.goal.survive, 1);
    xml.property("goal.properties", map.goal.properties)
        .property("goal.player", map.goal.player, 1);
    for (int n = 1; const rules::Side& side : map.players) {
        const std::string prefix = fmt::format("player{}.", n++);
        xml.property(prefix + "name", side.name).property(prefix + "team", side.team);
        xml.property(prefix + "funds", side.funds).property(prefix + "income", side.income);
    }
    for (int n = 1; const rules::Wave& wave : map.waves) {
        const std::string prefix = fmt::format("wave{}.", n++);
        xml.property(prefix + "day", wave.day).property(prefix + "player", wave.player + 1);
    }
    for (int n = 1; const rules::Message& message : map.messages) {
        const std::string prefix = fmt::format("message{}.", n++);
        xml.property(prefix + "day", message.day).property(prefix + "player", message.player + 1);
        xml.property(prefix + "speaker", message.speaker).property(prefix + "text", message.text);
    }
    xml.close();
}

void writeTerrainLayer(XmlWriter& xml, const hex::Grid<rules::Terrain>& terrain) {
    std::string ids;
    terrain.shape().forEach([&](hex::Hex at) {
        ids.append(ids.empty() ? "" : ",").append(at.x == 0 ? "\n" : "");
        ids += std::to_string(static_cast<int>(terrain[at]) + 1);
    });
    xml.open("layer").set("name", "Terrain");
    xml.set("width", terrain.width()).set("height", terrain.height());
    xml.open("data").set("encoding", "csv").text(ids + '\n').close().close();
}

/// Everything that has a place is an object, so that it moves when Tiled resizes the map.
class ObjectWriter {
public:
    ObjectWriter(XmlWriter& xml, const Layout& layout) : xml_(xml), layout_(layout) {}

    void write(const rules::Map& map) {
        for (int n = 1; const rules::Side& side : map.players) {
            xml_.open("objectgroup").set("name", fmt::format("Player {}", n));
            for (const hex::Hex at : side.owns) {
                open("owner", "", at).open("properties").property("player", n).close().close();
            }
            units(side.units, "player", n++);
            xml_.close();
        }
        for (int n = 1; const rules::Wave& wave : map.waves) {
            xml_.open("objectgroup").set("name", fmt::format("Wave {}", n));
            units(wave.units, "wave", n++);
            xml_.close();
        }
        xml_.open("objectgroup").set("name", "Goals and messages");
        for (const auto& [kind, at] :
             {std::pair("capture", map.goal.capture), std::pair("keep", map.goal.keep)}) {
            if (at) {
                open(kind, kind, *at).close();
            }
        }
        for (int n = 1; const rules::Message& message : map.messages) {
            if (message.at) {
                open("message", "message", *message.at);
                xml_.open("properties").property("message", n).close().close();
            }
            ++n;
        }
        xml_.close();
    }

private:
    XmlWriter& open(const char* kind, const std::string& name, hex::Hex at) {
        const int size = layout_.sideLength();
        const hex::Point centre = layout_.centreOf(at);
        xml_.open("object").set("id", ++lastId_).set("name", name).set("type", kind);
        xml_.set("x", std::lround(centre.x) - (size / 2))
            .set("y", std::lround(centre.y) - (size / 2));
        return xml_.set("width", size).set("height", size);
    }

    void units(const std::vector<rules::Placement>& placements, const char* group, int number) {
        for (const rules::Placement& unit : placements) {
            open("unit", unit.type, unit.at).open("properties").property(group, number);
            xml_.property("hp", unit.hp).property("territory", unit.territory);
            xml_.property("fuel", unit.fuel).property("ammo", unit.ammo);
            if (unit.guard) {
                xml_.property("stance", "guard");
            }
            if (unit.capture > 0) {
                xml_.property("capture", unit.capture);
            }
            if (!unit.cargo.empty()) {
                const std::vector<std::string> cargo = placementItems(unit.cargo, true);
                xml_.property("cargo", fmt::format("[{}]", fmt::join(cargo, ", ")));
            }
            xml_.close().open("ellipse").close().close();
        }
    }

    XmlWriter& xml_;
    const Layout& layout_;
    int lastId_ = 0;
};

Result<std::string> tilesetXml(const TilesetPicture& picture, const std::string& pictureName) {
    XmlWriter xml;
    xml.open("tileset").set("version", "1.8").set("name", "hexmarch");
    xml.set("tilewidth", picture.tileWidth).set("tileheight", picture.tileHeight);
    xml.set("tilecount", rules::terrainCount).set("columns", rules::terrainCount);
    xml.open("image").set("source", pictureName);
    xml.set("width", picture.tileWidth * rules::terrainCount).set("height", picture.tileHeight);
    xml.close();
    for (int id = 0; id < rules::terrainCount; ++id) {
        xml.open("tile").set("id", id).set("type", terrainNames()[id]).close();
    }
    return xml.finish();
}

Result<std::string> mapXml(const rules::Map& map, const TilesetPicture& picture,
                           const std::string& tilesetName) {
    const Layout layout(picture.tileWidth, picture.tileHeight);
    XmlWriter xml;
    xml.open("map").set("version", "1.8").set("orientation", "hexagonal");
    xml.set("renderorder", "right-down");
    xml.set("width", map.terrain.width()).set("height", map.terrain.height());
    xml.set("tilewidth", picture.tileWidth)
        .set("tileheight", picture.tileHeight)
        .set("infinite", 0);
    xml.set("hexsidelength", layout.sideLength())
        .set("staggeraxis", "x")
        .set("staggerindex", "odd");
    writeMapProperties(xml, map);
    xml.open("tileset").set("firstgid", 1).set("source", tilesetName).close();
    writeTerrainLayer(xml, map.terrain);
    ObjectWriter(xml, layout).write(map);
    return xml.finish();
}

} // namespace
} // namespace tiled

Result<> writeTiled(const Path& path, const rules::Map& map, const TilesetPicture& picture) {
    const std::string tiles = safeFileName(path.stem().string()).append(tiled::exportedTilesSuffix);
    const Result<std::string> tileset = tiled::tilesetXml(picture, tiles + ".png");
    const Result<std::string> text = tiled::mapXml(map, picture, tiles + ".tsx");
    if (!text || !tileset) {
        return failure(cannotWrite(path, text ? tileset.error() : text.error()));
    }
    // The map goes last, so that it never names a file that is not there.
    return writeFile(path.parent_path() / (tiles + ".png"), picture.png)
        .and_then([&] { return writeFile(path.parent_path() / (tiles + ".tsx"), *tileset); })
        .and_then([&] { return writeFile(path, *text); });
}

} // namespace hexmarch::io
