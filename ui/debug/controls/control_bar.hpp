#pragma once

#include <QWidget>

class QBoxLayout;
class QMenu;
class QToolButton;

namespace hexmarch::debug {

class Easel;
class Inspector;

/// The strip along the panel's top: pause and steps, the timeline, and the menus.
class ControlBar : public QWidget {
    Q_OBJECT

public:
    ControlBar(Inspector& inspector, Easel& easel, QWidget* parent);

    /// In two rows, for a panel at the side.
    void setNarrow(bool narrow);

signals:
    void moveRequested();
    void closeRequested();

private:
    QBoxLayout* buildTransport();
    QBoxLayout* buildMenus(Easel& easel);
    QToolButton* menuButton(QMenu* menu, const QString& iconName);
    void refresh();

    Inspector& inspector_;
    QBoxLayout* rows_;
    QAction* pause_ = nullptr;
    QAction* reveal_ = nullptr;
    QToolButton* revealButton_ = nullptr;
    QAction* move_ = nullptr;
    /// The buttons that give up their captions in a narrow panel.
    std::vector<QToolButton*> wordy_;
};

/// Lifts the fog, first asking a person whose game is under way.
void revealAll(Inspector& inspector);

} // namespace hexmarch::debug
