#include "ui/editor/trial/playtest_button.hpp"

#include "ui/editor/desk.hpp"
#include "ui/editor/document/document.hpp"
#include "ui/editor/trial/readiness.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/keys.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QRandomGenerator>
#include <QToolButton>

namespace hexmarch::editor {
namespace {

const kit::Binding playtestKey{"editor/playtest", phrase("Editor"), phrase("Playtest"), "F5; P"};
const kit::Binding watchKey{"editor/watch", phrase("Editor"), phrase("Watch the computer play"),
                            "Shift+F5"};

} // namespace

PlaytestButton::PlaytestButton(QWidget& screen, Desk& desk)
    : desk_(desk), computer_(usualComputer) {
    QAction* playtest = playtestKey.action(&screen);
    QAction* watch = watchKey.action(&screen, "eye");
    connect(playtest, &QAction::triggered, this, [this] { play(false); });
    connect(watch, &QAction::triggered, this, [this] { play(true); });
    QPushButton* go = kit::button(playtestKey.title(), "play", kit::Role::Primary);
    go->setToolTip(playtest->toolTip());
    go->setFocusPolicy(Qt::NoFocus);
    connect(go, &QPushButton::clicked, playtest, &QAction::trigger);

    auto* more = new QToolButton;
    more->setIcon(kit::icon("down"));
    more->setAccessibleName(tr("Who plays"));
    more->setToolTip(tr("Who plays"));
    more->setPopupMode(QToolButton::InstantPopup);
    more->setMenu(new QMenu(more));
    connect(more->menu(), &QMenu::aboutToShow, this, [=, this] { fillMenu(more->menu(), watch); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(go);
    row->addWidget(more);
}

void PlaytestButton::fillMenu(QMenu* menu, QAction* watch) {
    menu->clear();
    const auto offer = [&]<class Value>(const QString& words, Value& field, const Value& value) {
        QAction* action =
            menu->addAction(kit::plainCaption(words), this, [&field, value] { field = value; });
        action->setCheckable(true);
        action->setChecked(field == value);
    };
    const rules::Map& map = desk_.document().map();
    for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
        offer(tr("Play as %1").arg(sideTitle(map, player)), side_, std::optional(player));
    }
    offer(tr("Play every side"), side_, std::optional<rules::PlayerId>());
    menu->addSeparator();
    for (const auto& [seat, title] : computerPlayers()) {
        offer(tr("Against: %1").arg(title), computer_, seat);
    }
    menu->addSeparator();
    menu->addAction(watch);
}

void PlaytestButton::play(bool watching) {
    Document& document = desk_.document();
    if (!readyToPlay(document, this)) {
        emit refused();
        return;
    }
    rules::Map map = document.map();
    map.name = document.title().toStdString();
    const int players = static_cast<int>(map.players.size());
    side_ = side_ >= players ? 0 : side_;
    std::vector<std::string> seats(players, computer_.toStdString());
    for (rules::PlayerId player = 0; player < players && !watching; ++player) {
        if (side_.value_or(player) == player) {
            seats[player] = ai::humanSeat;
        }
    }
    if (Result<rules::Game> game = rules::Game::start(std::move(map), document.rules())) {
        emit requested({std::move(*game), seats, QRandomGenerator::global()->generate()});
    }
}

} // namespace hexmarch::editor
