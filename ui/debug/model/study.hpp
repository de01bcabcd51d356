#pragma once

#include "ui/debug/model/subject.hpp"

#include <chrono>

namespace hexmarch::debug {

struct Phase {
    std::string name;
    std::chrono::duration<double, std::milli> time{};
};

/// The whole-turn search that a decision came from.
struct Search {
    /// What the searcher saw as it began. It may be several orders before the decision.
    rules::PlayerView view;
    ai::Insight insight;
    std::vector<Phase> phases;
};

/// What a mind thinks when it is asked a subject's question again.
struct Study {
    ai::Question question;
    /// With every candidate.
    ai::Decision decision;
    ai::Insight insight;
    /// Its own search, or the one earlier in the turn that planned it.
    Search search;
};

/// Fails, saying why, if the mind cannot be asked or now decides otherwise than the record: such
/// thoughts would not be the ones behind the order. It takes as long as the mind thinks.
Result<Study> study(const Subject& subject, const ai::Match& match,
                    const std::stop_token& stop = {});

} // namespace hexmarch::debug
