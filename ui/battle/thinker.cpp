#include "ui/battle/thinker.hpp"

#include "core/arena/seat.hpp"

namespace hexmarch::battle {

Thinker::Thinker() {
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

Thinker::~Thinker() {
    endGame(std::nullopt);
    thread_.waitForDone();
}

void Thinker::ask(std::string seat, ai::Question question, Answer answer) {
    busy_ = true;
    thread_.start([this, seat = std::move(seat), question = std::move(question),
                   answer = std::move(answer), stop = stop_.get_token()] {
        auto deliver = [this, answer, stop, thought = think(seat, question, stop)]() mutable {
            if (!stop.stop_requested()) {
                busy_ = false;
                answer(std::move(thought));
            }
        };
        QMetaObject::invokeMethod(this, std::move(deliver), Qt::QueuedConnection);
    });
}

Result<ai::Thought> Thinker::think(const std::string& text, const ai::Question& question,
                                   const std::stop_token& stop) {
    Seat& seat = seats_[question.view.player()];
    if (!seat.player || seat.text != text) {
        auto made = arena::makePlayer(text);
        if (!made) {
            return failure(made.error());
        }
        seat = {text, std::move(*made)};
    }
    ai::Thought thought = question.askOf(*seat.player, {.stop = stop});
    if (stop.stop_requested()) {
        // A bot that was cut off would give this answer to the next question.
        seat = {};
    }
    return thought;
}

void Thinker::cancel() {
    std::exchange(stop_, std::stop_source()).request_stop();
    busy_ = false;
}

void Thinker::endGame(std::optional<rules::Outcome> outcome) {
    cancel();
    thread_.start([this, outcome] {
        for (Seat& seat : seats_) {
            if (seat.player && outcome) {
                seat.player->gameOver(*outcome);
            }
            seat = {};
        }
    });
}

} // namespace hexmarch::battle
