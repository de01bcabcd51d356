#pragma once

#include "ui/debug/model/subject.hpp"

namespace hexmarch::debug {

/// An order that was not given, with its score or with the rule against it.
struct Attempt {
    /// Only the order, unless it is `scored`.
    ai::Candidate candidate;
    bool scored = false;
    std::optional<Phrase> forbidden;
};

/// Every sensible reading of "why not this unit, there": each way to attack what stands on the
/// hex, to act on it, or to set out for it. With no unit, each thing that could be built there.
/// Those that the rules allow come first. `listed` are the decision's own candidates.
std::vector<Attempt> attemptsAt(const rules::State& known, std::optional<rules::UnitId> unit,
                                Hex at, std::span<const ai::Candidate> listed = {});

/// Has the player score the allowed attempts that have no score yet, and puts the best first.
void appraise(std::vector<Attempt>& attempts, ai::Player& player, const ai::Question& question,
              const std::stop_token& stop = {});

/// One term of two scores. A score without the term has 0.
struct TermPair {
    std::string name;
    int first = 0;
    int second = 0;

    [[nodiscard]] int gap() const { return second - first; }
    bool operator==(const TermPair&) const = default;
};

/// Every term of either, with the one on which `second` loses most at the top.
std::vector<TermPair> compareTerms(std::span<const ai::Term> first,
                                   std::span<const ai::Term> second);

/// A sentence on how `second` fares against `first`, and on which term above all.
Phrase verdictOn(std::span<const TermPair> terms);

/// Whether the hex has a property that the unit could take, were it there.
bool isPrizeFor(const rules::State& known, const rules::Unit& unit, Hex at);

} // namespace hexmarch::debug
