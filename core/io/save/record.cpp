#include "core/io/save/record.hpp"

#include "core/io/json/values.hpp"
#include "core/io/text/text.hpp"

namespace hexmarch::io {
namespace {

std::string eventsText(const rules::Events& events) {
    std::string text;
    for (const rules::Event& event : events) {
        text.append(text.empty() ? "" : "; ").append(rules::toText(event));
    }
    return text;
}

/// Names the first event that differs.
Phrase mismatchOf(std::string_view recorded, std::string_view played) {
    std::string_view theirs;
    std::string_view ours;
    while (theirs == ours && !(recorded.empty() && played.empty())) {
        theirs = trimmed(takeUntil(recorded, ';'));
        ours = trimmed(takeUntil(played, ';'));
    }
    return phrase("The save has '%1', but playing the order again gives '%2'.")
        .with(excerpt(theirs), ours);
}

} // namespace

Json recordOf(const ai::Match& match, int index, ReasonWriter& reasons, int mostCandidates) {
    const rules::Entry& entry = match.game().history()[index];
    Json record;
    record["order"] = toJson(entry.order, match.state().rules());
    record["events"] = eventsText(entry.events);
    if (const ai::Decision* decision = match.decisionAt(index)) {
        record["reason"] = reasons.reason(*decision, mostCandidates);
    }
    return record;
}

void playRecord(const Json& record, ai::Match& match, ReasonReader& reasons) {
    const rules::Order order = orderOf(memberOf(record, "order"), match.state().rules());
    const std::string& recorded = stringOf(memberOf(record, "events"), "events");
    if (const Json* reason = findIn(record, "reason")) {
        ai::Thought thought{.decision = reasons.reason(*reason, order)};
        if (const Json* plan = findIn(record, "plan")) {
            thought.plan = reasons.plan(*plan);
        } else if (const Json* kept = findIn(record, "plan_kept")) {
            // A journal names the steps that are left of the plan before.
            const auto size = static_cast<int>(match.plan().size());
            const int first = integerOf(memberOf(*kept, "first"), "first", 0, size);
            const int count = integerOf(memberOf(*kept, "count"), "count", 0, size - first);
            thought.plan.assign(match.plan().begin() + first, match.plan().begin() + first + count);
        }
        orRefuse(match.play(std::move(thought)));
    } else {
        orRefuse(match.play(order));
    }
    if (const std::string played = eventsText(match.game().history().back().events);
        played != recorded) {
        match.rewind(match.game().orderCount() - 1);
        refuse(mismatchOf(recorded, played));
    }
}

} // namespace hexmarch::io
