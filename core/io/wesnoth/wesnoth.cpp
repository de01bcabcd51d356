#include "core/io/wesnoth/wesnoth.hpp"

#include "core/io/text/fault.hpp"
#include "core/io/text/text.hpp"

#include <QString>

#include <set>

namespace hexmarch::io {
namespace {

using rules::Terrain;

/// `Base^Overlay`
struct WesnothCode {
    std::string_view base;
    std::string_view overlay;

    /// Patterns are parted by spaces. One that starts with ^ is for the overlay, and one that ends
    /// in * is a prefix.
    [[nodiscard]] bool matches(std::string_view patterns) const {
        while (!patterns.empty()) {
            std::string_view pattern = takeUntil(patterns, ' ');
            const std::string_view layer = pattern.starts_with('^') ? overlay : base;
            pattern.remove_prefix(pattern.starts_with('^') ? 1 : 0);
            if (pattern.ends_with('*') ? layer.starts_with(pattern.substr(0, pattern.size() - 1))
                                       : layer == pattern) {
                return true;
            }
        }
        return false;
    }
};

constexpr std::string_view castleCodes = "C* ^Cov";

/// The first row that matches decides.
constexpr std::array<std::pair<std::string_view, Terrain>, 14> wesnothTerrains{{
    {"^V*", Terrain::Town},
    {"_* Xv ^_*", Terrain::Void},
    {"^B*", Terrain::Bridge},
    {"X* Q* Mv ^X* ^Q* ^Eqf", Terrain::Cliff},
    {"K* ^Kov", Terrain::Factory},
    {castleCodes, Terrain::Road},
    {"M*", Terrain::Mountain},
    {"Wo*", Terrain::Sea},
    {"Wwf Wwr* S*", Terrain::Shoal},
    {"W*", Terrain::River},
    {"^F* ^Tf* ^Uf* T*", Terrain::Forest},
    {"H* Uh* ^Dr", Terrain::Hills},
    {"R* Ur Urb", Terrain::Road},
    {"G* D* A* U* I*", Terrain::Plains},
}};

struct WesnothRow {
    int line;
    std::string_view cells;
};

struct WesnothGrid {
    std::vector<WesnothRow> rows;
    int border = 1;
    hex::Shape shape;
};

/// Narrows a scenario to its `map_data`, and returns the line where that starts.
int narrowToMapData(std::string_view& text) {
    std::string_view rest = text;
    for (int line = 1; !rest.empty(); ++line) {
        const std::string_view from = rest;
        std::string_view value = takeUntil(rest, '\n');
        const std::string_view key = trimmed(takeUntil(value, '='));
        if (key != "map_data" && key != "map_file") {
            continue;
        }
        text = from;
        takeUntil(text, '"');
        text = takeUntil(text, '"');
        if (key == "map_file" || trimmed(text).starts_with('{')) {
            refuseAt(line, phrase("This scenario keeps its map in another file. Open that one: %1")
                               .with(trimmed(value).substr(0, 200)));
        }
        return line;
    }
    return 1;
}

WesnothGrid gridOf(std::string_view text) {
    WesnothGrid grid;
    std::int64_t width = 0;
    for (int line = narrowToMapData(text); !text.empty(); ++line) {
        std::string_view row = trimmed(takeUntil(text, '\n'));
        if (row.find_first_not_of(", \t") == std::string_view::npos || row.starts_with('#')) {
            continue;
        }
        if (std::string_view value = row; grid.rows.empty() && row.find('=') < row.find(',')) {
            if (trimmed(takeUntil(value, '=')) == "border_size" && integerIn(value) == 0) {
                grid.border = 0;
            }
            continue;
        }
        row = row.substr(0, row.find_last_not_of(", \t") + 1);
        const std::int64_t cells = std::ranges::count(row, ',') + 1;
        if (grid.rows.empty() && cells == 1) {
            refuseAt(line,
                     phrase("This is not a row of a Wesnoth map, such as 'Gg, Gg^Ve, 1 Kh'."));
        }
        if (!grid.rows.empty() && cells != width) {
            refuseAt(line,
                     phrase("This row has %1 hexes, and the first row has %2.").with(cells, width));
        }
        width = cells;
        grid.rows.push_back({line, row});
    }
    width -= 2 * grid.border;
    const std::int64_t height = std::ssize(grid.rows) - (2 * grid.border);
    requireMapSize(width, height);
    grid.shape = {static_cast<int>(width), static_cast<int>(height)};
    return grid;
}

WesnothCode codeOf(std::string_view text, int line) {
    std::string_view overlay = text;
    const std::string_view base = takeUntil(overlay, '^');
    const bool spelt = std::ranges::all_of(text, [](char c) { return c > ' ' && c <= '~'; });
    if (!spelt || base.empty() || base.size() > 4 || overlay.size() > 4) {
        refuseAt(line, phrase("'%1' is not a Wesnoth terrain code.").with(excerpt(text)));
    }
    return {base, overlay};
}

class WesnothReader {
public:
    explicit WesnothReader(hex::Shape shape) : castles_(shape) {
        file_.map.terrain = hex::Grid<Terrain>(shape, Terrain::Void);
    }

    /// `[label ]Base[^Overlay]`
    void readCell(std::string_view cell, hex::Hex at, int line) {
        const std::size_t codeStart = cell.find_last_of(" \t") + 1;
        const std::string_view text = cell.substr(codeStart);
        auto known = meanings_.find(text);
        if (known == meanings_.end()) {
            known = meanings_.emplace(text, meaningOf(codeOf(text, line))).first;
        }
        const auto [terrain, castle] = known->second;
        if (!terrain) {
            unknown_.insert(text);
        }
        file_.map.terrain[at] = terrain.value_or(Terrain::Plains);
        castles_[at] = castle ? 1 : 0;
        for (std::string_view labels = cell.substr(0, codeStart); !labels.empty();) {
            if (const auto side = integerIn(takeUntil(labels, ' ')); side > 0) {
                starts_.emplace(*side, at);
                break;
            }
        }
    }

    MapFile finish(std::string name) && {
        rules::Map& map = file_.map;
        std::ranges::replace(name, '_', ' ');
        map.name = std::move(name);
        seatPlayers();
        file_.report.insert(
            file_.report.begin(),
            phrase("Converted a Wesnoth map of %1×%2 hexes. Villages became towns (%3), and each "
                   "start an HQ (%4).")
                .with(map.terrain.width(), map.terrain.height(),
                      std::ranges::count(map.terrain.cells(), Terrain::Town), map.players.size()));
        if (!unknown_.empty()) {
            const std::vector<std::string> codes(unknown_.begin(), unknown_.end());
            file_.report.push_back(phrase("These terrain codes are unknown, and became plains: %1")
                                       .with(listed(codes)));
        }
        addBases(file_, castles_);
        return std::move(file_);
    }

private:
    struct Meaning {
        std::optional<Terrain> terrain;
        bool castle = false;
    };

    static Meaning meaningOf(WesnothCode code) {
        for (const auto& [patterns, terrain] : wesnothTerrains) {
            if (code.matches(patterns)) {
                return {terrain, patterns == castleCodes};
            }
        }
        return {};
    }

    void seatPlayers() {
        rules::Map& map = file_.map;
        std::vector<std::string> renumbered;
        std::vector<std::string> spare;
        for (const auto& [side, at] : starts_) {
            if (map.players.size() == rules::maxPlayers) {
                map.terrain[at] = Terrain::Factory;
                spare.push_back(std::to_string(side));
                continue;
            }
            map.terrain[at] = Terrain::Hq;
            map.players.push_back({.owns = {at}});
            if (side != std::ssize(map.players)) {
                renumbered.push_back(std::to_string(side) + "→" +
                                     std::to_string(map.players.size()));
            }
        }
        if (!renumbered.empty()) {
            file_.report.push_back(phrase("Sides were renumbered: %1").with(listed(renumbered)));
        }
        if (!spare.empty()) {
            file_.report.push_back(
                phrase("The limit is %1 players, so these starts became neutral factories: %2")
                    .with(rules::maxPlayers, listed(spare)));
        }
    }

    MapFile file_;
    hex::Grid<std::uint8_t> castles_;
    std::map<std::string_view, Meaning> meanings_;
    std::set<std::string_view> unknown_;
    std::map<std::int64_t, hex::Hex> starts_;
};

} // namespace

Result<MapFile> parseWesnoth(std::string_view bytes, const std::string& name) {
    return attempt([&] {
        // Maps are often copied from a forum page, which has no-break spaces.
        const std::string text = QString::fromStdString(orRefuse(decodeText(bytes)))
                                     .replace(QChar::Nbsp, ' ')
                                     .toStdString();
        const WesnothGrid grid = gridOf(text);
        WesnothReader reader(grid.shape);
        for (int y = 0; y < grid.shape.height(); ++y) {
            auto [line, cells] = grid.rows[y + grid.border];
            for (int x = -grid.border; x < grid.shape.width(); ++x) {
                const std::string_view cell = trimmed(takeUntil(cells, ','));
                if (x >= 0) {
                    reader.readCell(cell, {x, y}, line);
                }
            }
        }
        return std::move(reader).finish(name);
    });
}

} // namespace hexmarch::io
