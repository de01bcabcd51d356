#include "core/rules/view.hpp"

namespace hexmarch::rules {

PlayerView::PlayerView(State truth, PlayerId player)
    : field_(truth.field().shared_from_this()), player_(player), known_(std::move(truth)) {}

// Built up from the map, so that nothing hidden can be left in by mistake.
PlayerView::PlayerView(const State& truth, PlayerId player, const Recollection& memory)
    : field_(truth.field().shared_from_this()), player_(player), known_(*field_),
      sight_(memory.sight), fogged_(true) {
    known_.day_ = truth.day_;
    known_.toMove_ = truth.toMove_;
    known_.outcome_ = truth.outcome_;
    known_.properties_ = memory.properties;
    known_.units_.reserve(truth.units().size());
    for (const Unit& unit : truth.units()) {
        if (!isEnemy(unit.owner)) {
            known_.insert(unit);
        } else if (!unit.aboard() && sight_.covers(unit.at)) {
            known_.insert(asSeenByEnemy(unit));
        }
    }
    for (PlayerId other = 0; other < field_->playerCount(); ++other) {
        if (isEnemy(other)) {
            known_.players_[other].funds = 0;
            known_.players_[other].alive = truth.alive(other);
        } else {
            known_.players_[other] = truth.players_[other];
        }
    }
    std::ranges::remove_copy_if(memory.sightings, std::back_inserter(lastSeen_),
                                &Sighting::inSight);
}

std::optional<int> PlayerView::funds(PlayerId of) const {
    return fogged_ && isEnemy(of) ? std::nullopt : std::optional(known_.funds(of));
}

} // namespace hexmarch::rules
