#pragma once

#include "core/ai/match.hpp"

#include <QObject>
#include <QThreadPool>

namespace hexmarch::battle {

/// Keeps a computer player for each seat, and asks them on a thread of its own. It is always the
/// same thread, since an outside bot's process belongs to the one that started it.
class Thinker : public QObject {
public:
    using Answer = std::function<void(Result<ai::Thought>)>;

    Thinker();
    /// Stops the thinking, and waits for the players to go.
    ~Thinker() override;

    [[nodiscard]] bool busy() const { return busy_; }
    /// `answer` is called on this thread, with a failure if `seat` names no player.
    void ask(std::string seat, ai::Question question, Answer answer);
    /// The answer never comes, and the player that was thinking is made afresh when next asked.
    void cancel();
    /// Tells the players, and lets them go.
    void endGame(std::optional<rules::Outcome> outcome);

private:
    struct Seat {
        std::string text;
        std::unique_ptr<ai::Player> player;
    };

    Result<ai::Thought> think(const std::string& text, const ai::Question& question,
                              const std::stop_token& stop);

    /// Touched only on the thread.
    std::array<Seat, rules::maxPlayers> seats_;
    std::stop_source stop_;
    QThreadPool thread_;
    bool busy_ = false;
};

} // namespace hexmarch::battle
