#include "ui/editor/dialogs/settings/pages.hpp"

#include "core/io/limits.hpp"
#include "core/mapping/edit/players.hpp"
#include "ui/board/pictures.hpp"
#include "ui/editor/dialogs/settings/fields.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QCoreApplication>
#include <QFormLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

#include <numeric>

namespace hexmarch::editor {
namespace {

struct Page {
    Q_DECLARE_TR_FUNCTIONS(Page)
};

/// Adds a row of widgets below the others.
void addRow(QGridLayout& grid, std::initializer_list<QWidget*> widgets) {
    const int row = grid.rowCount();
    for (int column = 0; QWidget * widget : widgets) {
        grid.addWidget(widget, row, column++);
    }
}

void addAcross(QGridLayout& grid, QWidget* widget, Qt::Alignment alignment = {}) {
    grid.addWidget(widget, grid.rowCount(), 0, 1, -1, alignment);
}

QWidget* columnHead(const QString& words = {}) {
    return kit::label(words, kit::Role::Caption);
}

QWidget* advice(const QString& words) {
    QLabel* label = kit::paragraph(words, kit::Role::Muted);
    label->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    return label;
}

void addPlayerRow(ListPage& page, QGridLayout& grid, rules::Map& map, rules::PlayerId player) {
    rules::Side& side = map.players[player];
    auto* emblem = new QLabel;
    emblem->setPixmap(board::emblemIcon(player).pixmap(QSize(26, 26), page.devicePixelRatio()));
    QToolButton* earlier = page.button(Page::tr("Move earlier"), "up", [&map, player] {
        std::vector<rules::PlayerId> order(map.players.size());
        std::iota(order.begin(), order.end(), 0);
        std::swap(order[player], order[player - 1]);
        map = mapping::reseated(std::move(map), order);
    });
    earlier->setEnabled(player > 0);
    rules::Map unnamed;
    unnamed.players.resize(map.players.size());
    addRow(grid,
           {emblem, lineField(Page::tr("Name"), side.name, sideTitle(unnamed, player)),
            numberField(Page::tr("Team"), side.team, 1, io::maxTeam, Page::tr("Alone")),
            numberField(Page::tr("Funds"), side.funds, 0, rules::maxFunds, 1000),
            numberField(Page::tr("Income, %"), side.income, 0, io::maxIncomePercent, 10), earlier,
            page.button(Page::tr("Remove the player, with its units"), "trash",
                        [&map, player] { map = mapping::withoutPlayer(std::move(map), player); })});
}

} // namespace

QWidget* makeAboutPage(rules::Map& map, const rules::Ruleset& /*rules*/) {
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins({});
    addField(form, lineField(Page::tr("Name"), map.name));
    addField(form, lineField(Page::tr("Author"), map.author));
    addField(form, textField(Page::tr("Description"), map.description));
    form->addRow(Page::tr("Rules"), flagField(Page::tr("Fog of war"), map.fog));
    form->addRow(QString(), flagField(Page::tr("Units can be built"), map.building));
    form->addRow(QString(), flagField(Page::tr("Properties can be captured"), map.capturing));
    form->addRow(QString(), flagField(Page::tr("Later seats get a bonus"), map.lateSeatBonus));
    form->addRow(QString(), advice(Page::tr("Turn off building and capturing for a defence map: "
                                            "a fixed force against waves.")));
    return page;
}

QWidget* makePlayersPage(rules::Map& map, const rules::Ruleset& /*rules*/) {
    return new ListPage([&map](ListPage& page, QGridLayout& grid) {
        addRow(grid, {columnHead(), columnHead(Page::tr("Name")), columnHead(Page::tr("Team")),
                      columnHead(Page::tr("Funds")), columnHead(Page::tr("Income, %"))});
        grid.setColumnStretch(1, 1);
        for (rules::PlayerId player = 0; player < std::ssize(map.players); ++player) {
            addPlayerRow(page, grid, map, player);
        }
        if (std::ssize(map.players) < rules::maxPlayers) {
            addAcross(
                grid,
                page.button(
                    Page::tr("Add a player"), "plus", [&map] { map.players.emplace_back(); }, true),
                Qt::AlignLeft);
        }
        addAcross(grid, advice(Page::tr("Players move in this order. Those with the same team "
                                        "number are allies.")));
    });
}

QWidget* makeGoalsPage(rules::Map& map, const rules::Ruleset& rules) {
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setContentsMargins({});
    const auto add = [&](QWidget* field, const QString& meaning) {
        addRow(*grid, {kit::label(field->accessibleName()), field, advice(meaning)});
    };
    rules::Goal& goal = map.goal;
    addAcross(*grid, advice(Page::tr("Taking every enemy HQ, or destroying every enemy, always "
                                     "wins. These are other ways.")));
    add(numberField(Page::tr("Day limit"), goal.days, 1, io::maxDay, Page::tr("None")),
        Page::tr("After this day, most properties win."));
    add(playerField(Page::tr("Survivor"), goal.survive, map, Page::tr("Nobody")),
        Page::tr("Wins by lasting to the day limit."));
    add(numberField(Page::tr("Properties"), goal.properties, 1,
                    rules::maxMapSide * rules::maxMapSide, Page::tr("None")),
        Page::tr("The first team to hold this many wins."));
    add(hexField(Page::tr("Hex to take"), goal.capture, map, rules), Page::tr("Taking it wins."));
    add(hexField(Page::tr("Hex to keep"), goal.keep, map, rules),
        Page::tr("Its keeper loses if an enemy takes it."));
    add(playerField(Page::tr("Whose goal"), goal.player, map, Page::tr("By ownership")),
        Page::tr("Who must take or keep that hex."));
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(grid->rowCount(), 1);
    return page;
}

QWidget* makeWavesPage(rules::Map& map, const rules::Ruleset& rules) {
    return new ListPage([&map, &rules](ListPage& page, QGridLayout& grid) {
        if (!map.waves.empty()) {
            addRow(grid, {columnHead(Page::tr("Day")), columnHead(Page::tr("Player")),
                          columnHead(Page::tr("Units"))});
        }
        grid.setColumnStretch(2, 1);
        for (int index = 0; index < std::ssize(map.waves); ++index) {
            rules::Wave& wave = map.waves[index];
            addRow(grid, {numberField(Page::tr("Day"), wave.day, 1, io::maxDay),
                          playerField(Page::tr("Player"), wave.player, map),
                          kit::paragraph(rollCall(wave.units, rules)),
                          page.button(Page::tr("Repeat the wave a day later"), "copy",
                                      [&map, index] {
                                          rules::Wave next = map.waves[index];
                                          next.day = std::min(next.day + 1, io::maxDay);
                                          map.waves.insert(map.waves.begin() + index + 1, next);
                                      }),
                          page.button(Page::tr("Remove the wave"), "trash", [&map, index] {
                              map.waves.erase(map.waves.begin() + index);
                          })});
        }
        addAcross(grid, advice(Page::tr("To make a wave, choose a unit in the palette, set the day "
                                        "that it arrives, and paint it on the map.")));
    });
}

QWidget* makeMessagesPage(rules::Map& map, const rules::Ruleset& rules) {
    return new ListPage([&map, &rules](ListPage& page, QGridLayout& grid) {
        if (!map.messages.empty()) {
            addRow(grid, {columnHead(Page::tr("Day")), columnHead(Page::tr("Shown to")),
                          columnHead(Page::tr("Speaker")), columnHead(Page::tr("Points at"))});
        }
        grid.setColumnStretch(2, 1);
        for (int index = 0; index < std::ssize(map.messages); ++index) {
            rules::Message& message = map.messages[index];
            addRow(grid, {numberField(Page::tr("Day"), message.day, 1, io::maxDay),
                          playerField(Page::tr("Shown to"), message.player, map),
                          lineField(Page::tr("Speaker"), message.speaker),
                          hexField(Page::tr("Points at"), message.at, map, rules),
                          page.button(Page::tr("Remove the message"), "trash", [&map, index] {
                              map.messages.erase(map.messages.begin() + index);
                          })});
            addAcross(grid, textField(Page::tr("Text"), message.text));
        }
        QToolButton* adder = page.button(
            Page::tr("Add a message"), "plus",
            [&map] {
                map.messages.push_back({.day = map.messages.empty() ? 1 : map.messages.back().day});
            },
            true);
        adder->setEnabled(!map.players.empty());
        addAcross(grid, adder, Qt::AlignLeft);
        addAcross(grid, advice(Page::tr("A message is shown to its player as that day's turn "
                                        "starts.")));
    });
}

} // namespace hexmarch::editor
