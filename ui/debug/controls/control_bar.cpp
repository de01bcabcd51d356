#include "ui/debug/controls/control_bar.hpp"

#include "ui/battle/battle_screen.hpp"
#include "ui/debug/controls/menus.hpp"
#include "ui/debug/controls/timeline.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/keys.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QToolButton>

namespace hexmarch::debug {

void revealAll(Inspector& inspector) {
    const bool noted =
        inspector.conductor().mode() == battle::Mode::Live && !inspector.match().revealed();
    if (!noted || kit::ask(&inspector.screen(), ControlBar::tr("Look through the fog?"),
                           ControlBar::tr("You will see every unit and every reason, and the save "
                                          "will note that you looked."),
                           {ControlBar::tr("Reveal all"), ControlBar::tr("Keep the fog")}) == 0) {
        inspector.conductor().revealAll(true);
    }
}

ControlBar::ControlBar(Inspector& inspector, Easel& easel, QWidget* parent)
    : QWidget(parent), inspector_(inspector), rows_(new QBoxLayout(QBoxLayout::LeftToRight, this)) {
    rows_->setContentsMargins(0, 0, 0, 0);
    rows_->setSpacing(4);
    rows_->addLayout(buildTransport(), 1);
    rows_->addLayout(buildMenus(easel));
    const battle::Conductor* game = &inspector.conductor();
    connect(game, &battle::Conductor::pausedChanged, this, &ControlBar::refresh);
    connect(game, &battle::Conductor::viewerChanged, this, &ControlBar::refresh);
    setNarrow(false);
    refresh();
}

QBoxLayout* ControlBar::buildTransport() {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const kit::Binding& key, const char* iconName, void (Inspector::*act)(),
                         const QString& caption = {}) {
        QAction* action = key.action(this, iconName);
        connect(action, &QAction::triggered, &inspector_, act);
        QToolButton* button = kit::toolButton(action, this);
        if (!caption.isEmpty()) {
            action->setIconText(caption);
            wordy_.push_back(button);
        }
        row->addWidget(button);
        return action;
    };
    add(stepBackKey, "step-back", &Inspector::stepBack);
    pause_ = add(pauseKey, "pause", &Inspector::togglePause);
    add(stepHexKey, "hex", &Inspector::stepHex, tr("Hex"));
    add(stepDecisionKey, "step", &Inspector::stepDecision, tr("Decision"));
    add(stepTurnKey, "skip", &Inspector::stepTurn, tr("Turn"));
    row->addWidget(new Timeline(inspector_, this), 1);
    return row;
}

QToolButton* ControlBar::menuButton(QMenu* menu, const QString& iconName) {
    menu->setIcon(kit::icon(iconName));
    QToolButton* button = kit::toolButton(menu->menuAction(), this);
    button->setObjectName(menu->objectName() + "Button");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QBoxLayout* ControlBar::buildMenus(Easel& easel) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    row->addWidget(menuButton(new OverlayMenu(inspector_, easel, this), "layers"));

    QAction* wave = waveKey.action(this, "waves");
    connect(wave, &QAction::triggered, this, [this, &easel] {
        inspector_.pinSubject();
        easel.playWave();
    });
    wave->setIconText(tr("Wave"));
    QToolButton* waveButton = kit::toolButton(wave, this);
    waveButton->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    row->addWidget(waveButton);

    auto* breaks = new BreakMenu(inspector_, this);
    row->addWidget(menuButton(breaks, "breakpoint"));
    connect(breaks, &BreakMenu::changed, this, [this, breaks] {
        const int count = inspector_.breakpoints().count();
        breaks->setTitle(count > 0 ? tr("Break (%1)").arg(count) : tr("Break"));
        breaks->setIcon(kit::icon("breakpoint", count > 0 ? kit::colour::bad : kit::colour::text));
    });
    row->addWidget(menuButton(new ExportMenu(inspector_, this), "export"));

    reveal_ = new QAction(this);
    reveal_->setObjectName("debug/reveal");
    connect(reveal_, &QAction::triggered, this, [this] {
        inspector_.isFogged() ? revealAll(inspector_) : inspector_.conductor().revealAll(false);
    });
    revealButton_ = kit::toolButton(reveal_, this);
    wordy_.push_back(revealButton_);
    row->addWidget(revealButton_);
    row->addStretch();

    move_ = new QAction(this);
    move_->setObjectName("debug/move");
    connect(move_, &QAction::triggered, this, &ControlBar::moveRequested);
    row->addWidget(kit::toolButton(move_, this));
    auto* close = new QAction(kit::icon("close"), tr("Close the panel"), this);
    connect(close, &QAction::triggered, this, &ControlBar::closeRequested);
    row->addWidget(kit::toolButton(close, this));
    return row;
}

void ControlBar::setNarrow(bool narrow) {
    rows_->setDirection(narrow ? QBoxLayout::BottomToTop : QBoxLayout::LeftToRight);
    move_->setIcon(kit::icon(narrow ? "down" : "forward"));
    move_->setText(narrow ? tr("Move the panel to the bottom") : tr("Move the panel to the side"));
    for (QToolButton* button : wordy_) {
        button->setToolButtonStyle(narrow ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    }
}

void ControlBar::refresh() {
    const battle::Conductor& game = inspector_.conductor();
    pause_->setIcon(game.isPaused() ? kit::icon("play", kit::colour::accent) : kit::icon("pause"));
    revealButton_->setVisible(inspector_.isFogged() || game.revealsAll());
    reveal_->setIcon(kit::icon(inspector_.isFogged() ? "eye" : "eye-off"));
    reveal_->setText(inspector_.isFogged() ? tr("Reveal all") : tr("Restore the fog"));
}

} // namespace hexmarch::debug
