#pragma once

#include "ui/debug/model/subject.hpp"

#include <chrono>

namespace hexmarch::debug {

struct Phase {
    std::string name;
    std::chrono::duration<double, std::milli> time{};
};

/// What a mind thinks when it is asked a subject's question again.
struct Study {
    ai::Question question;
    /// With every candidate.
    ai::Decision decision;
    ai::Insight insight;
    std::vector<Phase> phases;
};

/// Fails, saying why, if the mind cannot be asked or now decides otherwise than the record: such
/// thoughts would not be the ones behind the order. It takes as long as the mind thinks.
Result<Study> study(const Subject& subject, const ai::Match& match,
                    const std::stop_token& stop = {});

} // namespace hexmarch::debug
