#pragma once

#include "core/rules/view.hpp"

namespace hexmarch::battle {

/// Where the conductor shows the game. It is given only what the viewer may know.
class Stage {
public:
    virtual ~Stage() = default;

    /// Drops any performance, and shows the position at once.
    virtual void show(const rules::PlayerView& view) = 0;
    /// Queues one order. When the queue runs out, `done` is called from the event loop.
    virtual void perform(rules::State before, rules::Events events, const rules::PlayerView& after,
                         std::function<void()> done) = 0;
    virtual void setPaused(bool paused) = 0;
    /// While paused, plays one hex of a move, or one shot.
    virtual void step() = 0;
};

} // namespace hexmarch::battle
