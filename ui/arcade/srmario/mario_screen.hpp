#pragma once

#include "ui/arcade/common/high_scores.hpp"
#include "ui/arcade/common/keepsake.hpp"
#include "ui/arcade/common/mode_screen.hpp"
#include "ui/arcade/srmario/sandbox.hpp"

#include <QTimer>

class QTreeWidget;

namespace hexmarch::arcade::srmario {

class WorldView;

class MarioScreen : public ModeScreen {
    Q_OBJECT

public:
    MarioScreen();

    [[nodiscard]] kit::Help help() const override;
    [[nodiscard]] QString tune() const override { return "editor"; }
    /// Loads a field file.
    bool open(const QString& path) override;
    bool mayLeave() override { return keepsake_.mayLeave(); }

    [[nodiscard]] const Sandbox& sandbox() const { return sandbox_; }

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void addWalkingCommands();
    void addEditingCommands();
    void addOverlayOptions();
    void setRunning(bool running);
    void load(const QString& path);

    void showStep(const Sandbox::Step& step);
    void showLog();
    void complain(Sandbox::Trouble trouble);
    [[nodiscard]] HighScore loopScore() const;
    void enterLoop();

    Keepsake keepsake_{"sr-mario.toml", this};
    Sandbox sandbox_;
    /// The latest steps, newest first.
    std::deque<Sandbox::Step> steps_;
    QTimer pace_;
    WorldView* view_;
    QTreeWidget* log_;
    QAction* run_ = nullptr;
};

} // namespace hexmarch::arcade::srmario
