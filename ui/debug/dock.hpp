#pragma once

#include <QDockWidget>
#include <QPointer>

namespace hexmarch::battle {
class BattleScreen;
}

namespace hexmarch::kit {
class Job;
}

namespace hexmarch::debug {

class Inspector;
class Panel;

/// The debug panel's place on a battle screen, and the commands that work while it is closed.
class Dock : public QDockWidget {
    Q_OBJECT

public:
    explicit Dock(battle::BattleScreen& screen);
    ~Dock() override;

    [[nodiscard]] Inspector& inspector() const { return *inspector_; }
    /// Opens the panel at the review.
    void review();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Made when it is first shown, so that a game opens no slower for it.
    Panel& panel();
    [[nodiscard]] bool isAtSide() const;
    void moveAcross();
    void askHint();
    void dropHint();

    battle::BattleScreen& screen_;
    Inspector* inspector_;
    Panel* panel_ = nullptr;
    QAction* hint_;
    QPointer<kit::Job> hintJob_;
};

/// Gives a battle, a replay or a playtest its debug panel (F12), hints and review. The screen owns
/// them. Call it before `restoreLayout`.
Dock* attach(battle::BattleScreen& screen);

} // namespace hexmarch::debug
