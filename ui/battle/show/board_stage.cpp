#include "ui/battle/show/board_stage.hpp"

#include "core/base/overloaded.hpp"
#include "ui/audio/audio.hpp"
#include "ui/board/board_view.hpp"

namespace hexmarch::battle {
namespace {

constexpr double fastPace = 5;

void soundEvent(const rules::Event& happening, const rules::State& state) {
    namespace event = rules::event;
    std::visit(Overloaded{
                   [&](const event::Stepped& step) {
                       if (const rules::Unit* unit = state.unit(step.unit)) {
                           audio::playStep(state.rules().movementOf(unit->type).name);
                       }
                   },
                   [&](const event::Fired& shot) {
                       if (const rules::Unit* unit = state.unit(shot.unit)) {
                           audio::playWeapon(state.typeOf(*unit).look);
                       }
                   },
                   [](const event::Destroyed& loss) {
                       if (loss.how != event::Loss::WithCarrier) {
                           audio::play("explosion");
                       }
                   },
                   [](const event::Captured& capture) {
                       if (capture.owner) {
                           audio::play("capture");
                       }
                   },
                   [](const event::Serviced& service) {
                       if (service.health > 0) {
                           audio::play("repair");
                       }
                   },
                   [](const event::Ambushed&) { audio::play("ambush"); },
                   [](const event::Damaged&) { audio::play("hit"); },
                   [](const event::Besieged&) { audio::play("besiege"); },
                   [](const event::Boarded&) { audio::play("board"); },
                   [](const event::Unloaded&) { audio::play("unload"); },
                   [](const event::Joined&) { audio::play("join"); },
                   [](const event::Built&) { audio::play("build"); },
                   [](const event::Arrived&) { audio::play("unload"); },
                   [](const event::Roused&) { audio::play("alert"); },
                   [](const auto&) {},
               },
               happening);
}

} // namespace

BoardStage::BoardStage(board::BoardView& board) : board_(board), animator_(&board, &board) {
    QObject::connect(&animator_, &board::Animator::eventStarted, &animator_, soundEvent);
    QObject::connect(&animator_, &board::Animator::finished, &animator_, [this] {
        if (const auto done = std::exchange(done_, nullptr)) {
            done();
        }
    });
}

void BoardStage::setFast(bool fast) {
    fast_ = fast;
    animator_.setPace(fast ? fastPace : 1);
}

void BoardStage::show(const rules::PlayerView& view) {
    done_ = nullptr;
    animator_.cancel();
    board_.setScene(board::sceneOf(view));
}

void BoardStage::perform(rules::State before, rules::Events events, const rules::PlayerView& after,
                         std::function<void()> done) {
    done_ = std::move(done);
    // Nobody wants to wait for the other sides.
    constexpr double othersPace = 1.6;
    animator_.setPace(fast_ ? fastPace : before.toMove() == after.player() ? 1 : othersPace);
    animator_.play(std::move(before), std::move(events), board::sceneOf(after));
}

} // namespace hexmarch::battle
