#include "core/io/json/writer.hpp"
#include "core/io/map_file.hpp"
#include "core/io/text/text.hpp"

namespace hexmarch::io {
namespace {

/// Far past any id that a game gives out.
constexpr rules::UnitId firstMaskedId = 1'000'000'001;

bool isBeforeOnMap(const rules::Unit& a, const rules::Unit& b) {
    return std::tie(a.at.y, a.at.x, a.owner, a.type, a.hp) <
           std::tie(b.at.y, b.at.x, b.owner, b.type, b.hp);
}

/// The side's own and its allies', and then the enemies, numbered by where they stand.
std::vector<rules::Unit> maskedUnits(const rules::PlayerView& view) {
    std::vector<rules::Unit> units(view.known().units().begin(), view.known().units().end());
    const auto enemies = std::ranges::stable_partition(
        units, [&](const rules::Unit& unit) { return !view.isEnemy(unit.owner); });
    std::ranges::sort(enemies, isBeforeOnMap);
    for (rules::UnitId id = firstMaskedId; rules::Unit & enemy : enemies) {
        enemy.id = id++;
    }
    return units;
}

class PositionWriter {
public:
    /// With a view, `state` is what it knows.
    PositionWriter(const rules::State& state, const rules::PlayerView* view)
        : state_(state), field_(state.field()), view_(view) {
        for (rules::PlayerId player = 0; player < field_.playerCount(); ++player) {
            players_.push_back(player);
        }
    }

    std::string text() && {
        out_.object([&] {
            putMap();
            putTurn();
            putPieces();
            if (view_ != nullptr) {
                out_.put("player", countedFromOne(view_->player()));
            }
            if (fogged()) {
                putFog();
            }
        });
        return out_.text();
    }

private:
    [[nodiscard]] bool fogged() const { return view_ != nullptr && view_->fogged(); }

    void putMap() {
        const rules::Map& map = field_.map();
        out_.put("name", map.name);
        out_.put("width", map.terrain.width());
        out_.put("height", map.terrain.height());
        out_.put("players", field_.playerCount());
        out_.key("teams").list(players_, [&](int each) { out_.write(field_.teamOf(each) + 1); });
        out_.put("terrain", glyphRows(map.terrain));
        out_.put("fog", map.fog);
        out_.put("building", map.building);
        out_.put("capturing", map.capturing);
        out_.key("goal").object([&] {
            out_.put("days", map.goal.days);
            out_.put("survive", countedFromOne(map.goal.survive));
            out_.put("properties", map.goal.properties);
            out_.put("capture", map.goal.capture);
            out_.put("keep", map.goal.keep);
            out_.put("player", countedFromOne(map.goal.player));
        });
    }

    void putTurn() {
        out_.put("day", state_.day());
        out_.put("to_move", players_.empty() ? std::nullopt : countedFromOne(state_.toMove()));
        out_.put("hash", hashText(state_.hash()));
        out_.key("alive").list(players_, [&](int each) { out_.write(state_.alive(each)); });
        out_.key("funds").list(players_, [&](int each) {
            out_.write(view_ != nullptr ? view_->funds(each) : state_.funds(each));
        });
        if (const std::optional<rules::Outcome>& outcome = state_.outcome()) {
            out_.key("outcome").object([&] {
                out_.put("winners", winnerNumbers(*outcome));
                out_.put("end", nameOf(outcome->ending));
            });
        } else {
            out_.put("outcome", std::nullopt);
        }
    }

    void putPieces() {
        out_.key("properties").list(state_.properties(), [&](const rules::Property& property) {
            out_.object([&] {
                out_.put("at", property.at);
                out_.put("kind", nameOf(property.kind));
                out_.put("owner", countedFromOne(property.owner));
            });
        });
        const std::vector<rules::Unit> masked =
            fogged() ? maskedUnits(*view_) : std::vector<rules::Unit>();
        out_.key("units").list(
            fogged() ? std::span(masked) : state_.units(),
            [&](const rules::Unit& unit) { out_.object([&] { putUnit(unit); }); });
    }

    /// What anyone who sees the unit knows of it.
    void putOutward(const rules::Unit& unit) {
        out_.put("type", state_.typeOf(unit).name);
        out_.put("owner", countedFromOne(unit.owner));
        out_.put("at", unit.at);
        out_.put("hp", unit.hp);
    }

    void putUnit(const rules::Unit& unit) {
        const rules::UnitType& type = state_.typeOf(unit);
        out_.put("id", unit.id);
        putOutward(unit);
        out_.put("fuel", type.fuel > 0 ? std::optional(unit.fuel) : std::nullopt);
        out_.put("ammo", type.ammo > 0 ? std::optional(unit.ammo) : std::nullopt);
        out_.put("capture", unit.capture);
        out_.put("carrier", unit.carrier);
        out_.put("territory", unit.territory);
        out_.put("acted", unit.readiness == rules::Readiness::Done);
    }

    void putFog() {
        std::vector<rules::Sighting> sightings(view_->lastSeen().begin(), view_->lastSeen().end());
        std::ranges::sort(sightings, [](const rules::Sighting& a, const rules::Sighting& b) {
            return a.day != b.day ? a.day < b.day : isBeforeOnMap(a.unit, b.unit);
        });
        out_.key("last_seen").list(sightings, [&](const rules::Sighting& seen) {
            out_.object([&] {
                putOutward(seen.unit);
                out_.put("day", seen.day);
            });
        });
        const hex::Shape& shape = field_.shape();
        std::vector<std::string> visible(shape.height(), std::string(shape.width(), '0'));
        shape.forEach(
            [&](hex::Hex at) { visible[at.y][at.x] = view_->sight().covers(at) ? '1' : '0'; });
        out_.put("visible", visible);
    }

    const rules::State& state_;
    const rules::Battlefield& field_;
    const rules::PlayerView* view_;
    std::vector<rules::PlayerId> players_;
    JsonWriter out_;
};

} // namespace

std::vector<int> winnerNumbers(const rules::Outcome& outcome) {
    std::vector<int> numbers;
    for (rules::PlayerId player = 0; player < rules::maxPlayers; ++player) {
        if (outcome.winners[player]) {
            numbers.push_back(player + 1);
        }
    }
    return numbers;
}

std::string positionText(const rules::State& state) {
    return PositionWriter(state, nullptr).text();
}

std::string positionText(const rules::PlayerView& view) {
    return PositionWriter(view.known(), &view).text();
}

} // namespace hexmarch::io
