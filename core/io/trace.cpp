#include "core/io/trace.hpp"

#include <nlohmann/json.hpp>

namespace hexmarch::io {

namespace {

Json tracedTurn(rules::PlayerId player, int day) {
    return {{"player", playerJson(player)}, {"day", day}, {"decisions", Json::array()}};
}

template <class Range, class Write>
Json tracedList(const Range& range, Write write) {
    Json list = Json::array();
    for (const auto& item : range) {
        list.push_back(write(item));
    }
    return list;
}

Json tracedRows(const hex::Grid<std::optional<int>>& values) {
    Json rows = Json::array();
    values.shape().forEach([&](hex::Hex at) {
        if (values[at]) {
            rows[at.y][at.x] = *values[at];
        } else {
            rows[at.y][at.x] = nullptr;
        }
    });
    return rows;
}

Json tracedLine(const ai::Line& line, const rules::Ruleset& rules) {
    const auto order = [&](const rules::Order& each) { return toJson(each, rules); };
    Json json = toJson(ai::Candidate{.terms = line.terms}, rules);
    json.erase("order");
    json["title"] = line.title.text();
    json["orders"] = tracedList(line.orders, order);
    json["reply"] = tracedList(line.reply, order);
    return json;
}

void addInsight(Json& json, const ai::Insight& insight, const rules::Ruleset& rules) {
    json["layers"] = Json::object();
    for (const ai::Layer& layer : insight.layers) {
        json["layers"][layer.name] = tracedRows(layer.values);
    }
    json["assignments"] = tracedList(insight.assignments, [](const ai::Assignment& errand) {
        return Json{
            {"unit", errand.unit}, {"from", toJson(errand.from)}, {"goal", toJson(errand.goal)}};
    });
    json["believed"] = tracedList(insight.believed, [&](const rules::Unit& unit) {
        return Json{{"type", rules.units[unit.type].name},
                    {"owner", playerJson(unit.owner)},
                    {"at", toJson(unit.at)},
                    {"hp", unit.hp}};
    });
    json["lines"] =
        tracedList(insight.lines, [&](const ai::Line& line) { return tracedLine(line, rules); });
    json["positions"] = insight.positions;
}

} // namespace

Json traceJson(const ai::Match& match, const TraceOptions& options) {
    const rules::Game& game = match.game();
    const rules::Ruleset& rules = game.field().rules();
    const int to = options.to.value_or(game.orderCount());
    Json turns = Json::array();
    const rules::Entry* previous = nullptr;
    for (int index = options.from; index < to; ++index) {
        const rules::Entry& entry = game.history()[index];
        if (options.viewer && !game.field().allied(*options.viewer, entry.player)) {
            continue;
        }
        if (!previous || previous->player != entry.player || previous->day != entry.day) {
            turns.push_back(tracedTurn(entry.player, entry.day));
        }
        previous = &entry;
        const ai::Decision* decision =
            options.decisions ? options.decisions(index) : match.decisionAt(index);
        turns.back()["decisions"].push_back(decision ? toJson(*decision, rules)
                                                     : toJson(ai::Decision{entry.order}, rules));
    }
    const rules::Moment last = game.at(to);
    const std::uint64_t hash =
        options.viewer ? last.view(*options.viewer).hash() : last.state().hash();
    return {{"turns", std::move(turns)}, {"hash", hashText(hash)}};
}

Json traceJson(const rules::PlayerView& view, const ai::Decision& decision,
               const ai::Insight* insight) {
    const rules::Ruleset& rules = view.field().rules();
    Json turn = tracedTurn(view.player(), view.known().day());
    turn["decisions"].push_back(toJson(decision, rules));
    if (insight) {
        addInsight(turn["decisions"].back(), *insight, rules);
    }
    return {{"turns", Json::array({std::move(turn)})}, {"hash", hashText(view.hash())}};
}

} // namespace hexmarch::io
