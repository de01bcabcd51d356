#pragma once

#include "ui/debug/model/breakpoints.hpp"
#include "ui/debug/model/journal.hpp"
#include "ui/debug/model/study.hpp"
#include "ui/kit/job.hpp"

#include <QPointer>

namespace hexmarch::battle {
class BattleScreen;
class Conductor;
} // namespace hexmarch::battle

namespace hexmarch::debug {

/// What the panel is looking at. It follows the game's latest decision until one is pinned, which
/// pauses the game and puts that decision's position on the board.
class Inspector : public QObject {
    Q_OBJECT

public:
    Inspector(battle::BattleScreen& screen, QObject* parent);

    [[nodiscard]] battle::BattleScreen& screen() const { return screen_; }
    [[nodiscard]] battle::Conductor& conductor() const;
    [[nodiscard]] const ai::Match& match() const;
    [[nodiscard]] Journal& journal() { return journal_; }
    [[nodiscard]] Breakpoints& breakpoints() { return breakpoints_; }

    /// While the panel is closed nothing is listed, studied or stopped.
    void setActive(bool active);
    [[nodiscard]] bool isActive() const { return active_; }

    /// Null before the first decision.
    [[nodiscard]] const Subject* subject() const { return subject_ ? &*subject_ : nullptr; }
    /// Null until the subject's mind has answered, or if it cannot.
    [[nodiscard]] const std::shared_ptr<const Study>& study() const { return study_; }
    /// Why there will be no study; empty if there is one or may yet be.
    [[nodiscard]] const QString& obstacle() const { return obstacle_; }
    /// All that the study found, or else those that the record kept.
    [[nodiscard]] std::span<const ai::Candidate> candidates() const;

    [[nodiscard]] bool isPinned() const;
    /// Whether the fog hides part of the game from the person at the screen.
    [[nodiscard]] bool isFogged() const;
    /// Whether it hides that side's orders and reasons.
    [[nodiscard]] bool hides(rules::PlayerId side) const;
    /// How many orders of the history have been shown, or in a replay may be.
    [[nodiscard]] int horizon() const;
    /// The index in the history of the subject, or else of the order to come.
    [[nodiscard]] int place() const;
    /// The part of a position that the person at the screen may see.
    [[nodiscard]] rules::PlayerView visible(const rules::Moment& moment) const;

    /// Pins an order of the history, if the journal lists it.
    void select(int order);
    void pin(Subject subject);
    /// Pins the decision that is being followed, if there is one.
    void pinSubject();
    /// Puts a position on the board, and keeps the subject.
    void showPosition(rules::PlayerView view, const QString& caption);
    /// Makes it the subject, and leaves the game on the board.
    void offer(Subject subject);
    /// Pins the decision that best explains the unit. False if there is none to show.
    bool find(const rules::Unit& unit);

    void stepBack();
    /// From a pinned decision of a game under way, these two move through the record.
    void stepDecision();
    void stepTurn();
    void stepHex();
    void togglePause();

    /// "Day 3 · ▲ Red · Captain"
    [[nodiscard]] QString caption(const Subject& subject) const;

signals:
    void subjectChanged();
    void studyBegun(hexmarch::kit::Job* job);
    void studyChanged();
    /// The board shows another position.
    void boardChanged();
    /// What was worked out from the history, or from what the viewer could see, no longer holds.
    void invalidated();
    void unitFound(const hexmarch::rules::Unit& unit);

private:
    void follow();
    void restart();
    void onPresentShown();
    void leaveRecord();
    void setSubject(std::optional<Subject> subject);
    void beginStudy();
    [[nodiscard]] std::optional<Subject> latest() const;
    [[nodiscard]] bool walksRecord() const;
    [[nodiscard]] bool stopsAt(const ai::Decision& decision);

    battle::BattleScreen& screen_;
    Journal journal_;
    Breakpoints breakpoints_;
    std::optional<Subject> subject_;
    std::shared_ptr<const Study> study_;
    QString obstacle_;
    QPointer<kit::Job> job_;
    bool active_ = false;
    bool studying_ = false;
    /// The game was running until a position was shown, and goes on when that ends.
    bool interrupted_ = false;
    bool seeking_ = false;
};

} // namespace hexmarch::debug
