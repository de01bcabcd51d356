#include "ui/debug/model/subject.hpp"

#include "core/ai/roster.hpp"
#include "core/arena/seat.hpp"
#include "core/io/weights_file.hpp"

namespace hexmarch::debug {

bool Mind::isOutsideBot() const {
    const Result<arena::Seat> parsed = arena::parseSeat(seat);
    return parsed && !parsed->command.empty();
}

Result<std::unique_ptr<ai::Player>> Mind::make() const {
    if (seat == ai::humanSeat) {
        return failure(phrase("A person has taken this seat, so only the record is shown."));
    }
    if (isOutsideBot()) {
        return failure(phrase("An outside bot is never started to be asked again, so only its "
                              "record is shown."));
    }
    return weights ? arena::makePlayer(seat, *weights) : arena::makePlayer(seat);
}

bool Mind::isBuiltIn() const {
    return arena::parseSeat(seat) && !isOutsideBot();
}

bool Mind::plansTurns() const {
    const Result<arena::Seat> parsed = arena::parseSeat(seat);
    return parsed && parsed->name == "general";
}

std::optional<ai::Weights> Mind::weightsInUse() const {
    const Result<arena::Seat> parsed = arena::parseSeat(seat);
    if (!parsed || (parsed->name != "captain" && parsed->name != "general")) {
        return std::nullopt;
    }
    if (weights || parsed->weightsFile.empty()) {
        return weights.value_or(io::standardWeights());
    }
    Result<ai::Weights> read = io::readWeights(parsed->weightsFile);
    return read ? std::optional(std::move(*read)) : std::nullopt;
}

Phrase Mind::title() const {
    if (seat == ai::humanSeat) {
        return phrase("Person");
    }
    const std::span<const ai::Rung> rungs = ai::ladder();
    if (const auto rung = std::ranges::find(rungs, seat, &ai::Rung::seat); rung != rungs.end()) {
        return rung->title;
    }
    return isOutsideBot() ? phrase("Outside bot") : verbatim(seat);
}

std::vector<Mind> builtInMinds() {
    std::vector<Mind> minds;
    for (const ai::Rung& rung : ai::ladder()) {
        minds.push_back({rung.seat});
    }
    return minds;
}

Mind hintGiver() {
    return {"general"};
}

Mind coach() {
    return {"captain"};
}

const rules::Unit* Subject::unit() const {
    return decision.order.movesUnit() ? state().unit(decision.order.unit) : nullptr;
}

Subject playedAt(const ai::Match& match, int index) {
    const rules::Entry& entry = match.game().history()[index];
    const ai::Decision* recorded = match.decisionAt(index);
    return {.index = index,
            .moment = std::make_shared<const rules::Moment>(match.game().at(index)),
            .mind = {match.seats()[entry.player]},
            .decision = recorded ? *recorded : ai::Decision{entry.order}};
}

} // namespace hexmarch::debug
