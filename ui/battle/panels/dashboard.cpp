#include "ui/battle/panels/dashboard.hpp"

#include "ui/battle/battle_screen.hpp"
#include "ui/battle/commands.hpp"
#include "ui/battle/orders/commander.hpp"
#include "ui/battle/panels/army_list.hpp"
#include "ui/battle/panels/log_list.hpp"
#include "ui/battle/panels/side_bar.hpp"
#include "ui/battle/panels/timeline.hpp"
#include "ui/battle/panels/top_bar.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/language.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/theme.hpp"

#include <QAction>
#include <QDockWidget>
#include <QGridLayout>

namespace hexmarch::battle {
namespace {

std::pair<QString, int> currentLettering() {
    return {kit::language(), kit::settings()->textSize};
}

} // namespace

Dashboard::Dashboard(BattleScreen& screen, board::BoardView& board, Conductor& conductor,
                     Commander& commander, const Commands& commands)
    : screen_(screen), board_(board), conductor_(conductor), commander_(commander),
      commands_(commands), grid_(new QGridLayout(new QWidget)), armyDock_(addDock(commands.army)),
      logDock_(addDock(commands.log)), lettering_(currentLettering()) {
    grid_->setContentsMargins(0, 0, 0, 0);
    grid_->setSpacing(0);
    grid_->addWidget(&board, 0, 0);
    grid_->setColumnStretch(0, 1);
    grid_->setRowStretch(0, 1);
    screen.setCentralWidget(grid_->parentWidget());
    screen.setContextMenuPolicy(Qt::PreventContextMenu);
    makePanels();
    screen.resizeDocks({armyDock_, logDock_}, {kit::scaled(400), kit::scaled(300)}, Qt::Horizontal);

    connect(&board, &board::BoardView::hovered, this, [this] {
        // The commander tells of its own hovering.
        if (board_.tool() != &commander_) {
            sideBar_->refreshCards();
        }
    });
    // Queued, so that the translators and the theme have followed the settings first.
    connect(&kit::settings(), &kit::Settings::changed, this, &Dashboard::followLettering,
            Qt::QueuedConnection);
}

QDockWidget* Dashboard::addDock(QAction* toggle) {
    auto* dock = new QDockWidget;
    dock->setObjectName(toggle->objectName());
    // A floating dock would stay in sight over the hand-over sheet.
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    screen_.addDockWidget(Qt::LeftDockWidgetArea, dock);
    dock->hide();
    connect(toggle, &QAction::triggered, this, [this, dock](bool wanted) {
        dock->setVisible(wanted);
        if (armyDock_->isVisible() && logDock_->isVisible()) {
            screen_.resizeDocks({armyDock_, logDock_}, {screen_.height(), screen_.height()},
                                Qt::Vertical);
        }
        (wanted && dock == armyDock_ ? dock->widget() : &board_)->setFocus();
    });
    connect(dock->toggleViewAction(), &QAction::toggled, toggle, &QAction::setChecked);
    return dock;
}

void Dashboard::makePanels() {
    screen_.setWindowTitle(kit::content(conductor_.match().game().field().map().name));

    topBar_ = new TopBar(commands_);
    connect(topBar_, &TopBar::helpRequested, &screen_, &kit::Screen::helpRequested);
    screen_.setMenuWidget(topBar_);
    // A sheet may be covering the screen.
    topBar_->lower();

    timeline_ = new Timeline(conductor_, commands_);
    grid_->addWidget(timeline_, 1, 0);
    timeline_->setWanted(watchBarShown_);

    sideBar_ = new SideBar(conductor_, commander_, board_, commands_);
    grid_->addWidget(sideBar_, 0, 1, 2, 1);
    connect(sideBar_, &SideBar::presentRequested, &screen_, &BattleScreen::showPresent);
    connect(&commander_, &Commander::changed, sideBar_, &SideBar::refreshCards);
    connect(&commander_, &Commander::handChanged, sideBar_, &SideBar::refreshStatus);

    army_ = new ArmyList(commander_);
    connect(army_, &ArmyList::picked, &board_, qOverload<>(&QWidget::setFocus));
    armyDock_->setWidget(army_);
    armyDock_->setWindowTitle(commands_.army->text());

    auto* log = new LogList(conductor_);
    log->setMinimumSize(kit::scaled(260), kit::scaled(200));
    connect(log, &LogList::pointed, &board_, &board::BoardView::setCursorHex);
    logDock_->setWidget(log);
    logDock_->setWindowTitle(commands_.log->text());
}

void Dashboard::followLettering() {
    if (std::exchange(lettering_, currentLettering()) == currentLettering()) {
        return;
    }
    qDeleteAll(QList<QWidget*>{topBar_, timeline_, sideBar_, army_, logDock_->widget()});
    makePanels();
    sideBar_->setDetourCaption(detour_);
    sideBar_->startOn(start_);
    for (const QPointer<QAction>& action : sideActions_) {
        if (action) {
            sideBar_->addButton(action);
        }
    }
    refresh();
}

void Dashboard::refresh() {
    topBar_->present(commander_.view());
    sideBar_->refreshSides();
    sideBar_->refreshStatus();
    timeline_->refresh();
    if (!conductor_.isPerforming() || commander_.looksAway()) {
        army_->refresh();
    }
}

void Dashboard::startOn(hex::Hex at) {
    start_ = at;
    sideBar_->startOn(at);
}

void Dashboard::setDetourCaption(const QString& caption) {
    detour_ = caption;
    sideBar_->setDetourCaption(caption);
}

void Dashboard::setWatchBarShown(bool shown) {
    watchBarShown_ = shown;
    timeline_->setWanted(shown);
}

void Dashboard::addSideAction(QAction* action) {
    sideActions_ << action;
    sideBar_->addButton(action);
}

} // namespace hexmarch::battle
