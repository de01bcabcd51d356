// A reason is [sentence, goal, route, candidates].
// A sentence is text to show as it is, or [wording, arguments...].
// A route is its first hex and then a digit for each step, and so again after any jump.
// A candidate is [order, goal, name, value, name, value...], with null for the order played.

#include "core/io/save/reasons.hpp"

#include "core/ai/match.hpp"
#include "core/io/json/values.hpp"
#include "core/io/limits.hpp"

#include <charconv>

namespace hexmarch::io {
namespace {

/// A bot may give a reason of any length.
constexpr std::size_t longestKeptText = 2000;

Json hexOrNull(std::optional<hex::Hex> hex) {
    return hex ? toJson(*hex) : Json();
}

Json packedRoute(const hex::Route& route) {
    Json json = Json::array();
    for (std::size_t i = 0; i < route.size(); ++i) {
        const auto step = i > 0 ? std::ranges::find(hex::directions, route[i] - route[i - 1])
                                : hex::directions.end();
        if (step == hex::directions.end()) {
            json.push_back(toJson(route[i]));
            json.push_back("");
        } else {
            json.back().get_ref<std::string&>() +=
                static_cast<char>('0' + (step - hex::directions.begin()));
        }
    }
    return json;
}

[[noreturn]] void refuseReason() {
    refuse(phrase("A computer player's reason is damaged."));
}

const Json::array_t& itemsOf(const Json& json, std::size_t atLeast) {
    if (!json.is_array() || json.size() < atLeast) {
        refuseReason();
    }
    return json.get_ref<const Json::array_t&>();
}

} // namespace

Json ReasonWriter::word(const std::string& text) {
    if (!abbreviates_) {
        return text;
    }
    const auto [entry, fresh] = words_.try_emplace(text, words_.size());
    return fresh ? Json(text) : Json(entry->second);
}

Json ReasonWriter::sentence(const Phrase& why) {
    if (!why.translatable) {
        return why.text().substr(0, longestKeptText);
    }
    Json json = Json::array();
    json.push_back(word(why.pattern));
    for (const Phrase& argument : why.arguments) {
        json.push_back(sentence(argument));
    }
    return json;
}

Json ReasonWriter::candidate(const ai::Candidate& weighed, const rules::Order& played) {
    Json::array_t json;
    json.reserve(2 + (2 * weighed.terms.size()));
    json.push_back(weighed.order == played ? Json() : toJson(weighed.order, rules_));
    json.push_back(hexOrNull(weighed.goal));
    for (const auto& [name, value] : weighed.terms) {
        json.push_back(word(name));
        json.emplace_back(value);
    }
    return json;
}

Json ReasonWriter::reason(const ai::Decision& decision, int mostCandidates) {
    Json::array_t json;
    json.push_back(sentence(decision.why));
    json.push_back(hexOrNull(decision.goal));
    json.push_back(packedRoute(decision.route));
    Json& candidates = json.emplace_back(Json::array());
    for (int i = 0; i < mostCandidates && i < std::ssize(decision.candidates); ++i) {
        candidates.push_back(candidate(decision.candidates[i], decision.order));
    }
    return json;
}

Json ReasonWriter::plan(const ai::Plan& plan) {
    Json json = Json::array();
    for (const auto& [position, decision] : plan) {
        Json& step = json.emplace_back();
        step["position"] = hashText(position);
        step["order"] = toJson(decision.order, rules_);
        step["reason"] = reason(decision, ai::Match::keptCandidates);
    }
    return json;
}

void ReasonReader::spend(std::size_t bytes) {
    spent_ += bytes;
    if (spent_ > 2 * maxUnpackedBytes) {
        refuseReason();
    }
}

std::string ReasonReader::word(const Json& json) {
    const std::string& text =
        json.is_string()
            ? words_.emplace_back(json.get<std::string>())
            : words_[integerOf(json, "reason", 0, static_cast<int>(words_.size()) - 1)];
    spend(sizeof(Phrase) + text.size());
    return text;
}

Phrase ReasonReader::sentence(const Json& json) {
    if (json.is_string()) {
        spend(sizeof(Phrase));
        return verbatim(json.get<std::string>());
    }
    const Json::array_t& items = itemsOf(json, 1);
    Phrase why = phrase(word(items[0]));
    for (const Json& argument : std::span(items).subspan(1)) {
        why.arguments.push_back(sentence(argument));
    }
    return why;
}

hex::Hex ReasonReader::onMap(hex::Hex hex) const {
    if (!field_.shape().contains(hex)) {
        refuseReason();
    }
    return hex;
}

rules::Order ReasonReader::orderOnMap(const Json& json) const {
    rules::Order order = orderOf(json, field_.rules());
    order.to = onMap(order.to);
    order.target = onMap(order.target);
    for (hex::Hex& step : order.path) {
        step = onMap(step);
    }
    return order;
}

hex::Route ReasonReader::route(const Json& json) {
    const Json::array_t& items = itemsOf(json, 0);
    hex::Route result;
    for (std::size_t i = 0; i + 1 < items.size(); i += 2) {
        result.push_back(onMap(positionOf(items[i], "route")));
        for (const char step : stringOf(items[i + 1], "route")) {
            if (step < '0' || step > '5') {
                refuseReason();
            }
            spend(sizeof(hex::Hex));
            result.push_back(onMap(result.back() + hex::directions[step - '0']));
        }
    }
    return result;
}

ai::Candidate ReasonReader::candidate(const Json& json, const rules::Order& played) {
    const Json::array_t& items = itemsOf(json, 2);
    ai::Candidate result{.order = items[0].is_null() ? played : orderOnMap(items[0])};
    spend(sizeof(result) + (result.order.path.size() * sizeof(hex::Hex)));
    if (!items[1].is_null()) {
        result.goal = onMap(positionOf(items[1], "goal"));
    }
    std::int64_t score = 0;
    for (std::size_t i = 2; i + 1 < items.size(); i += 2) {
        result.terms.push_back({word(items[i]), integerOf(items[i + 1], "reason")});
        score += result.terms.back().value;
        if (!std::in_range<int>(score)) {
            refuseReason();
        }
    }
    return result;
}

ai::Decision ReasonReader::reason(const Json& json, const rules::Order& order) {
    const Json::array_t& items = itemsOf(json, 4);
    ai::Decision decision{.order = order, .why = sentence(items[0]), .route = route(items[2])};
    if (!items[1].is_null()) {
        decision.goal = onMap(positionOf(items[1], "goal"));
    }
    for (const Json& weighed : itemsOf(items[3], 0)) {
        decision.candidates.push_back(candidate(weighed, order));
    }
    return decision;
}

ai::Plan ReasonReader::plan(const Json& json) {
    ai::Plan steps;
    for (const Json& step : listOf(json, "plan")) {
        steps.push_back({hashOf(memberOf(step, "position"), "position"),
                         reason(memberOf(step, "reason"), orderOnMap(memberOf(step, "order")))});
    }
    return steps;
}

std::uint64_t hashOf(const Json& json, const char* name) {
    const std::string_view text = stringOf(json, name);
    std::uint64_t hash = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), hash, 16);
    if (error != std::errc() || end != text.end()) {
        refuse(phrase("'%1' must be sixteen hexadecimal digits.").with(name));
    }
    return hash;
}

} // namespace hexmarch::io
