#pragma once

#include "core/ai/player.hpp"
#include "core/io/json.hpp"

#include <unordered_map>

namespace hexmarch::io {

/// Writes decisions compactly: a wording is spelt out once, and is a number from then on.
class ReasonWriter {
public:
    /// A journal's lines must each stand alone, so there `abbreviates` is false.
    ReasonWriter(const rules::Ruleset& rules, bool abbreviates)
        : rules_(rules), abbreviates_(abbreviates) {}

    /// All of a decision but its order.
    Json reason(const ai::Decision& decision, int mostCandidates);
    Json plan(const ai::Plan& plan);

private:
    Json word(const std::string& text);
    Json sentence(const Phrase& why);
    Json candidate(const ai::Candidate& weighed, const rules::Order& played);

    const rules::Ruleset& rules_;
    bool abbreviates_;
    std::unordered_map<std::string, int> words_;
};

/// Reads what one `ReasonWriter` wrote, in the same order. Throws a `Fault`.
class ReasonReader {
public:
    explicit ReasonReader(const rules::Battlefield& field) : field_(field) {}

    ai::Decision reason(const Json& json, const rules::Order& order);
    ai::Plan plan(const Json& json);

private:
    std::string word(const Json& json);
    Phrase sentence(const Json& json);
    ai::Candidate candidate(const Json& json, const rules::Order& played);
    hex::Route route(const Json& json);
    [[nodiscard]] rules::Order orderOnMap(const Json& json) const;
    [[nodiscard]] hex::Hex onMap(hex::Hex hex) const;
    /// Abbreviations could blow a small file up to any size.
    void spend(std::size_t bytes);

    const rules::Battlefield& field_;
    std::vector<std::string> words_;
    std::size_t spent_ = 0;
};

/// The reverse of `hashText`. Throws a `Fault`.
std::uint64_t hashOf(const Json& json, const char* name);

} // namespace hexmarch::io
