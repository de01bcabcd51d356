#pragma once

#include "ui/board/scene.hpp"

#include <QObject>

#include <memory>

namespace hexmarch::board {

class BoardView;

/// Plays events on a board one at a time, each starting when the last ends. It follows the
/// settings for animation speed and reduced motion. No signal is sent from inside `play`.
class Animator : public QObject {
    Q_OBJECT
public:
    explicit Animator(BoardView* board, QObject* parent = nullptr);
    ~Animator() override;

    /// Queues one order. `before` is the position as the viewer knew it, `events` are what the
    /// viewer witnessed, and `after` is left on the board at the end.
    void play(rules::State before, rules::Events events, Scene after);
    /// From `play` until `finished`.
    [[nodiscard]] bool busy() const;

    /// Jumps to the end of all that is queued, even when paused. `finished` follows from the event
    /// loop; the events passed over send no `eventStarted`.
    void skip();
    /// Drops all that is queued, leaves the scene as it stands and sends no signal: for a seek.
    void cancel();

    /// A pause takes hold when the event being played ends, so that a unit rests on a hex.
    void setPaused(bool paused);
    [[nodiscard]] bool paused() const;
    /// While paused, plays the next thing that can be seen: one hex of a move, one shot.
    void step();

    /// Times the speed in the settings: 3 for fast forward, 0 for no animation at all.
    void setPace(double pace);
    /// Whether the camera goes to what happens out of view. It does at first.
    void setFollowing(bool following);

signals:
    /// For sound and the log. `state` is the position just before the event.
    void eventStarted(const hexmarch::rules::Event& event, const hexmarch::rules::State& state);
    /// The queue has run out, and the board shows the last `after`.
    void finished();

private:
    class Player;
    std::unique_ptr<Player> player_;
};

} // namespace hexmarch::board
