#pragma once

#include "ui/battle/stage.hpp"
#include "ui/board/animator.hpp"

namespace hexmarch::battle {

/// The stage that a player watches: the board, its animator, and a sound for each event.
class BoardStage : public Stage {
public:
    explicit BoardStage(board::BoardView& board);

    void show(const rules::PlayerView& view) override;
    void perform(rules::State before, rules::Events events, const rules::PlayerView& after,
                 std::function<void()> done) override;
    void setPaused(bool paused) override { animator_.setPaused(paused); }
    void step() override { animator_.step(); }

    void setFast(bool fast);

private:
    board::BoardView& board_;
    board::Animator animator_;
    std::function<void()> done_;
    bool fast_ = false;
};

} // namespace hexmarch::battle
