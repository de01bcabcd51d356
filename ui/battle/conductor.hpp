#pragma once

#include "core/ai/match.hpp"

#include <QObject>

namespace hexmarch::battle {

class Stage;
class Thinker;

enum class Mode : std::uint8_t { Live, Replay, Playtest };

/// Runs a match. It keeps a playhead in the history: while the playhead is behind, the next order
/// is performed on the stage, and once it has caught up the side to move is asked for another. So a
/// live game, a replay, and catching up on what the others did are all one loop.
class Conductor : public QObject {
    Q_OBJECT

public:
    /// True to pause with this decision unplayed.
    using Hold = std::function<bool(const ai::Decision&)>;

    /// It starts at rest.
    Conductor(ai::Match match, Mode mode, Stage& stage, QObject* parent = nullptr);
    ~Conductor() override;
    /// At rest, nothing is played: for while the screen is hidden or covered.
    void setResting(bool resting);

    /// In a replay, the whole game, wherever the playhead is.
    [[nodiscard]] const ai::Match& match() const { return match_; }
    [[nodiscard]] Mode mode() const { return mode_; }
    /// The playhead: how many orders have been shown, the one being animated included.
    [[nodiscard]] int index() const { return index_; }
    /// The truth at the playhead. What is shown to a person comes from `view`.
    [[nodiscard]] const rules::Moment& moment() const { return moment_; }
    /// What the viewer knows at the playhead.
    [[nodiscard]] const rules::PlayerView& view() const { return view_; }
    /// Whose fog limits the view. Nobody with no fog, for a spectator, once revealed, or at the
    /// end.
    [[nodiscard]] std::optional<rules::PlayerId> viewer() const;
    /// The person at the screen, or the side that a spectator follows, fog or no fog.
    [[nodiscard]] std::optional<rules::PlayerId> seat() const { return seat_; }
    [[nodiscard]] bool revealsAll() const { return revealsAll_; }
    /// Whether the person at the screen may give an order now.
    [[nodiscard]] bool awaitsOrder() const;
    /// The person who must take the screen, with `takeSeat`, before the game goes on.
    [[nodiscard]] std::optional<rules::PlayerId> awaitedPerson() const { return awaited_; }
    [[nodiscard]] bool isThinking() const;
    [[nodiscard]] bool isPerforming() const { return performing_; }
    [[nodiscard]] bool canUndo() const;

    /// Plays an order for the person at the screen, or says why not.
    Result<> give(const rules::Order& order);
    void undo();
    /// Gives the game up for this person, at once or as their turn next comes.
    void resign(rules::PlayerId person);
    /// Sets or clears the far hex that a unit makes for, turn after turn.
    void setDestination(rules::UnitId unit, std::optional<hex::Hex> destination);
    /// This person is now at the screen, and is shown what they have missed.
    void takeSeat(rules::PlayerId person);
    /// Changes who plays a side, and goes on if that side had stalled.
    void reseat(rules::PlayerId player, std::string seat);
    /// Lets an `exec:` seat start its program. Until then it stalls, since a file may name one.
    void allowProgram(rules::PlayerId player);
    [[nodiscard]] bool allowsProgram(rules::PlayerId player) const { return trusted_[player]; }
    /// Follows a side, or nobody, in a replay or a game between computers.
    void follow(std::optional<rules::PlayerId> player);
    /// Lifts the fog. In a game under way, the save notes it.
    void revealAll(bool reveal);

    /// Pausing holds computers and replays. A person may still give orders.
    [[nodiscard]] bool isPaused() const { return paused_; }
    void pause();
    void resume();
    /// Each of these goes that far and pauses.
    void stepHex();
    void stepDecision();
    void stepTurn();
    /// Goes on without animation until a person is to move; with no person, to the next day.
    void skip();
    [[nodiscard]] bool isSkipping() const { return skipping_; }
    /// Cuts short the order that is being animated.
    void settle();
    /// Shows the person again what has happened since their last turn.
    void recap();
    /// Moves the playhead of a replay.
    void seek(int index);

    /// Asked before each decision of a computer is played, in a replay too. The next step or
    /// `resume` plays a held decision without asking again.
    void setHold(Hold hold) { hold_ = std::move(hold); }
    /// Null if there is none.
    [[nodiscard]] const ai::Decision* held() const;

    /// Turns the game into its replay, at the start.
    void watchReplay();
    /// Turns a replay into a game from the playhead on, with a person playing that side.
    void takeOver(rules::PlayerId player);
    /// Starts again with the same map and seats, and another seed.
    void rematch();

signals:
    /// The history has gained the entry at this index.
    void orderPlayed(int index);
    /// The history has been cut to this many orders: undo, a take-over or a rematch.
    void rewound(int orders);
    /// The playhead has moved, by play or by a jump.
    void indexChanged(int index);
    /// Anything that a save holds has changed.
    void matchChanged();
    void pausedChanged(bool paused);
    void heldChanged();
    void viewerChanged();
    void modeChanged();
    /// What the conductor waits for has changed: a person, a computer or an animation.
    void statusChanged();
    /// A computer player cannot be started. The game waits for `reseat`.
    void stalled(int player, const hexmarch::Phrase& why);
    /// A computer's order was refused, or it gave up.
    void faulted(int player, const hexmarch::Phrase& what);
    /// The last order of a game that is not a replay has been shown.
    void gameOver();
    /// The last person is out, and computers are left to fight on.
    void personOut(int player);

private:
    enum class Stride : std::uint8_t { None, Hex, Decision, Turn };

    void schedule();
    void advance();
    void performNext();
    void performed();
    void think();
    void playThought();
    void jumpTo(int index);
    void begin();
    void step(Stride stride);
    void setPaused(bool paused);
    void setMode(Mode mode);
    void cutHistory(int orders);
    void restartFrom(int orders);
    void noteOrder();
    void callPerson(rules::PlayerId player);
    void setSeat(std::optional<rules::PlayerId> player);
    void dropThought();
    void stall(const Phrase& why);
    void refreshView();
    [[nodiscard]] bool holds(const ai::Decision* decision);
    [[nodiscard]] bool caughtUp() const { return index_ == match_.game().orderCount(); }

    ai::Match match_;
    Mode mode_;
    /// What a take-over or a rematch turns it into.
    Mode playMode_;
    Stage& stage_;
    std::unique_ptr<Thinker> thinker_;
    int index_ = 0;
    rules::Moment moment_;
    rules::PlayerView view_;
    std::optional<rules::PlayerId> seat_;
    std::optional<rules::PlayerId> awaited_;
    std::bitset<rules::maxPlayers> resigning_;
    /// Decided, and waiting for the stage or for a pause to end.
    std::optional<ai::Thought> thought_;
    Hold hold_;
    std::bitset<rules::maxPlayers> trusted_;
    Stride stride_ = Stride::None;
    bool resting_ = true;
    bool released_ = false;
    bool scheduled_ = false;
    bool performing_ = false;
    bool paused_ = false;
    bool holding_ = false;
    bool skipping_ = false;
    bool stalled_ = false;
    bool revealsAll_ = false;
    bool ended_ = false;
};

} // namespace hexmarch::battle
