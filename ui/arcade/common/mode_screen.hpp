#pragma once

#include "ui/kit/keys.hpp"
#include "ui/kit/screen.hpp"
#include "ui/kit/theme.hpp"

#include <functional>

class QLabel;
class QMenu;
class QToolBar;

namespace hexmarch::arcade {

extern const kit::Binding newGameKey;
extern const kit::Binding highScoresKey;

/// What the arcade's screens share: a bar of commands, a menu of remembered options and a debug
/// dock on F12.
class ModeScreen : public kit::Screen {
    Q_OBJECT

public:
    ~ModeScreen() override;

protected:
    ModeScreen(const QString& name, const QString& title);

    /// With an icon, it also gets a button on the bar.
    QAction* addCommand(const kit::Binding& key, const QString& iconName,
                        std::function<void()> run);
    void addToBar(QWidget* widget);
    void addGap();
    /// Puts a line in the middle of the bar.
    void say(const QString& words, kit::Role role = kit::Role::Muted);

    /// A checkable entry of the options menu, remembered between runs.
    QAction* addOption(const QString& key, const QString& title, bool usual);
    [[nodiscard]] QMenu* optionsMenu() const { return options_; }

    void setDebugPanel(QWidget* panel, Qt::DockWidgetArea area);
    [[nodiscard]] bool debugging() const;

signals:
    void optionsChanged();
    void debuggingChanged();

private:
    QToolBar* bar_;
    QMenu* options_;
    QLabel* message_;
    QAction* spacer_;
    QAction* optionsAction_;
    QAction* debugAction_;
};

} // namespace hexmarch::arcade
