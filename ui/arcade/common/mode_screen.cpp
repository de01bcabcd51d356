#include "ui/arcade/common/mode_screen.hpp"

#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QSettings>
#include <QToolBar>

namespace hexmarch::arcade {
namespace {

const kit::Binding leaveKey{"arcade/back", phrase("Arcade"), phrase("Back"), "Esc"};
const kit::Binding optionsKey{"arcade/options", phrase("Arcade"), phrase("Options"), "O"};
const kit::Binding debugKey{"arcade/debug", phrase("Arcade"), phrase("Debug panel"), "F12"};

} // namespace

const kit::Binding newGameKey{"arcade/new", phrase("Arcade"), phrase("New game"), "F2; Ctrl+N"};
const kit::Binding highScoresKey{"arcade/scores", phrase("Arcade"), phrase("High scores"), "F3"};

ModeScreen::ModeScreen(const QString& name, const QString& title)
    : Screen(name), bar_(addToolBar(title)), options_(new QMenu(this)), message_(kit::label()) {
    setWindowTitle(title);
    bar_->setObjectName("commands");
    bar_->setMovable(false);
    bar_->setIconSize({kit::scaled(22), kit::scaled(22)});
    // Its menu would offer to hide the bar, and with it the way back.
    setContextMenuPolicy(Qt::NoContextMenu);

    QAction* back = leaveKey.action(this, "back");
    back->setAutoRepeat(false);
    connect(back, &QAction::triggered, this, &Screen::leave);
    bar_->addAction(back);
    QLabel* heading = kit::label(title, kit::Role::Heading);
    heading->setContentsMargins(6, 0, 18, 0);
    bar_->addWidget(heading);
    message_->setObjectName("said");
    message_->setIndent(12);
    // However long the line, it must not push the buttons off the bar.
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* spacer = new QWidget;
    spacer->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    (new QHBoxLayout(spacer))->addWidget(message_);
    spacer->layout()->setContentsMargins({});
    spacer_ = bar_->addWidget(spacer);

    optionsAction_ = optionsKey.action(this, "menu");
    debugAction_ = debugKey.action(this, "bug");
    for (QAction* action : {optionsAction_, debugAction_}) {
        action->setVisible(false);
        bar_->addAction(action);
    }
    connect(optionsAction_, &QAction::triggered, this, [this] {
        const QWidget* button = bar_->widgetForAction(optionsAction_);
        options_->popup(button->mapToGlobal(
            QPoint(button->width() - options_->sizeHint().width(), button->height())));
    });
    bar_->addAction(kit::icon("help"), tr("Help"), this, &Screen::helpRequested);
    bar_->addAction(kit::icon("settings"), tr("Settings"), this, &Screen::settingsRequested);
}

ModeScreen::~ModeScreen() {
    // Widgets signal as they hide and lose focus, which is after the derived screen has gone.
    disconnect(this);
    for (const QObject* child : findChildren<QObject*>()) {
        child->disconnect(this);
    }
}

QAction* ModeScreen::addCommand(const kit::Binding& key, const QString& iconName,
                                std::function<void()> run) {
    QAction* action = key.action(this, iconName);
    action->setAutoRepeat(false);
    connect(action, &QAction::triggered, this, std::move(run));
    if (!iconName.isEmpty()) {
        bar_->insertAction(spacer_, action);
    }
    return action;
}

void ModeScreen::addToBar(QWidget* widget) {
    bar_->insertWidget(spacer_, widget);
}

void ModeScreen::addGap() {
    bar_->insertSeparator(spacer_);
}

void ModeScreen::say(const QString& words, kit::Role role) {
    message_->setText(words);
    kit::setRole(message_, role);
}

QAction* ModeScreen::addOption(const QString& key, const QString& title, bool usual) {
    const QString path = objectName() + '/' + key;
    QAction* option = options_->addAction(title);
    option->setObjectName(path);
    option->setCheckable(true);
    option->setChecked(QSettings().value(path, usual).toBool());
    connect(option, &QAction::toggled, this, [this, path](bool on) {
        QSettings().setValue(path, on);
        emit optionsChanged();
    });
    optionsAction_->setVisible(true);
    return option;
}

void ModeScreen::setDebugPanel(QWidget* panel, Qt::DockWidgetArea area) {
    auto* dock = new QDockWidget(debugKey.title(), this);
    dock->setObjectName("debug");
    // A floating dock would be a window of its own, and take the game's keys away.
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(panel);
    addDockWidget(area, dock);
    dock->hide();
    debugAction_->setVisible(true);
    debugAction_->setCheckable(true);
    connect(debugAction_, &QAction::triggered, dock, &QWidget::setVisible);
    connect(dock->toggleViewAction(), &QAction::toggled, debugAction_, &QAction::setChecked);
    connect(debugAction_, &QAction::toggled, this, &ModeScreen::debuggingChanged);
}

bool ModeScreen::debugging() const {
    return debugAction_->isChecked();
}

} // namespace hexmarch::arcade
