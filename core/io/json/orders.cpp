#include "core/base/overloaded.hpp"
#include "core/io/json/values.hpp"
#include "core/io/json/writer.hpp"
#include "core/io/text/text.hpp"
#include "core/rules/combat.hpp"
#include "core/rules/legal.hpp"

namespace hexmarch::io {
namespace {

using rules::Action;

bool hasTarget(Action action) {
    return action == Action::Attack || action == Action::Unload;
}

Json routeJson(const hex::Route& route) {
    Json list = Json::array();
    for (const hex::Hex hex : route) {
        list.push_back(toJson(hex));
    }
    return list;
}

/// Gives each member of an order's object to `put(key, value)`.
template <class Put>
void putOrder(const rules::Order& order, const rules::Ruleset& rules, Put put) {
    put("do", nameOf(order.action));
    if (order.action == Action::Build) {
        put("at", order.to);
        put("type", rules.units[order.type].name);
    } else if (order.movesUnit()) {
        put("unit", order.unit);
        put("to", order.to);
        if (hasTarget(order.action)) {
            put("target", order.target);
        }
        if (order.action == Action::Unload && order.cargo) {
            put("cargo", *order.cargo);
        }
        if (!order.path.empty()) {
            put("path", order.path);
        }
    }
}

Action actionOf(const Json& json) {
    const std::string& name = stringOf(json, "do");
    if (const std::optional<Action> action = rules::actionNamed(name)) {
        return *action;
    }
    std::vector<std::string_view> names;
    for (int i = 0; i <= static_cast<int>(Action::Resign); ++i) {
        names.push_back(nameOf(static_cast<Action>(i)));
    }
    refuse(unknownWord(name, names));
}

} // namespace

Json toJson(const rules::Order& order, const rules::Ruleset& rules) {
    Json json;
    putOrder(
        order, rules,
        Overloaded{[&](const char* key, hex::Hex hex) { json[key] = toJson(hex); },
                   [&](const char* key, const hex::Route& route) { json[key] = routeJson(route); },
                   [&](const char* key, const auto& value) { json[key] = value; }});
    return json;
}

rules::Order orderOf(const Json& json, const rules::Ruleset& rules) {
    if (!json.is_object()) {
        refuse(phrase("An order must be a JSON object."));
    }
    rules::Order order{.action = actionOf(memberOf(json, "do"))};
    if (order.action == Action::Build) {
        const std::string& name = stringOf(memberOf(json, "type"), "type");
        const std::optional<rules::TypeId> type = rules.typeNamed(name);
        if (!type) {
            refuse(unknownWord(name, namesOf(rules.units)));
        }
        return rules::Order::build(positionOf(memberOf(json, "at"), "at"), *type);
    }
    if (order.movesUnit()) {
        order.unit = integerOf(memberOf(json, "unit"), "unit", 0);
        order.to = positionOf(memberOf(json, "to"), "to");
        for (const Json& step : listIn(json, "path")) {
            order.path.push_back(positionOf(step, "path"));
        }
    }
    if (hasTarget(order.action)) {
        order.target = positionOf(memberOf(json, "target"), "target");
    }
    if (const Json* cargo = findIn(json, "cargo"); cargo && order.action == Action::Unload) {
        order.cargo = integerOf(*cargo, "cargo", 0);
    }
    return order;
}

Result<rules::Order> orderFromJson(const Json& json, const rules::Ruleset& rules) {
    return attempt([&] { return orderOf(json, rules); });
}

std::string legalOrdersText(const rules::PlayerView& view) {
    const rules::State& known = view.known();
    JsonWriter out;
    out.list(rules::legalOrders(known), [&](const rules::Order& order) {
        out.object([&] {
            putOrder(order, known.rules(),
                     [&](std::string_view key, const auto& value) { out.put(key, value); });
            if (order.action == Action::Attack) {
                const rules::Forecast forecast = rules::forecast(
                    known, *known.unit(order.unit), order.to, *known.unitAt(order.target));
                out.put("damage", forecast.damage);
                out.put("counter", forecast.counter);
            }
        });
    });
    return out.text();
}

Json toJson(const ai::Candidate& candidate, const rules::Ruleset& rules) {
    Json json;
    json["order"] = toJson(candidate.order, rules);
    json["score"] = candidate.score();
    Json& terms = json["terms"] = Json::object();
    for (const auto& [name, value] : candidate.terms) {
        terms[name] = terms.value(name, std::int64_t{0}) + value;
    }
    if (candidate.goal) {
        json["goal"] = toJson(*candidate.goal);
    }
    return json;
}

Json toJson(const ai::Decision& decision, const rules::Ruleset& rules) {
    Json json;
    json["order"] = toJson(decision.order, rules);
    json["why"] = decision.why.text();
    Json& candidates = json["candidates"] = Json::array();
    for (const ai::Candidate& candidate : decision.candidates) {
        candidates.push_back(toJson(candidate, rules));
    }
    if (decision.goal) {
        json["goal"] = toJson(*decision.goal);
    }
    if (!decision.route.empty()) {
        json["route"] = routeJson(decision.route);
    }
    return json;
}

} // namespace hexmarch::io
