// The small menus, which appear only where there is a real choice.

#include "core/rules/play.hpp"
#include "ui/audio/audio.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/orders/build_menu.hpp"
#include "ui/battle/orders/commander.hpp"
#include "ui/battle/orders/march.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

#include <QMenu>

namespace hexmarch::battle {
namespace {

QString iconNameOf(rules::Action action) {
    switch (action) {
    case rules::Action::Attack:
        return "sword";
    case rules::Action::Board:
        return "load";
    default:
        return QString::fromStdString(std::string(rules::nameOf(action)));
    }
}

/// The likeliest choice comes first, where Enter takes it.
int menuRank(const rules::Order& order) {
    constexpr std::array likeliestFirst{rules::Action::Capture, rules::Action::Attack,
                                        rules::Action::Unload};
    return static_cast<int>(std::ranges::find(likeliestFirst, order.action) -
                            likeliestFirst.begin());
}

/// Beside the hex, on the screen.
QPoint menuPlace(const board::BoardView& board, Hex at) {
    return board.mapToGlobal(board.camera().boundsOf(at).topRight().toPoint() + QPoint(4, 0));
}

} // namespace

void Commander::chooseAt(Hex at, const std::vector<rules::Order>& orders) {
    std::vector<rules::Order> sorted = orders;
    std::ranges::stable_sort(sorted, {}, menuRank);
    const rules::Order& first = sorted.front();
    const bool stays = at == selection_->unit().at;
    // Nobody stands on a town without taking it. A second click on the unit may be a slip, and a
    // click on a friend may mean to pick it up, so those two are asked about.
    if ((first.action == rules::Action::Capture && sorted.size() == 2) ||
        first.action == rules::Action::Board || (first.action == rules::Action::Wait && !stays)) {
        give(first);
        return;
    }
    std::vector<Choice> choices;
    std::vector<std::optional<rules::UnitId>> passengers;
    for (const rules::Order& order : sorted) {
        Choice choice{Preview::caption(*selection_, order), iconNameOf(order.action),
                      [this, order] { give(order); }, order};
        if (order.action == rules::Action::Unload) {
            if (std::ranges::count(passengers, order.cargo) > 0) {
                continue;
            }
            passengers.push_back(order.cargo);
            std::vector<rules::Order> unloads = sorted;
            std::erase_if(unloads, [&](const rules::Order& other) {
                return other.action != order.action || other.cargo != order.cargo;
            });
            choice.act = [this, unloads] { chooseDrop(unloads); };
            choice.preview->action = rules::Action::Wait;
        }
        choices.push_back(std::move(choice));
    }
    if (first.action == rules::Action::Join) {
        choices.push_back({tr("Pick that unit up instead"), "hand", [this, at] { clickIdle(at); }});
    }
    offer(at, choices);
}

void Commander::chooseDrop(std::vector<rules::Order> unloads) {
    if (unloads.size() == 1) {
        give(unloads.front());
        return;
    }
    drops_ = std::move(unloads);
    intent_.reset();
    preview_.showDropZones(*selection_, drops_);
    emit handChanged();
}

void Commander::offerMarch(Hex goal) {
    const rules::UnitId id = selection_->unit().id;
    const auto march = [this, id, goal] {
        const Result<> walked =
            nextLeg(view().known(), selection_->unit(), goal)
                .and_then([&](const rules::Order& leg) { return conductor_.give(leg); });
        if (walked) {
            conductor_.setDestination(id, goal);
        } else {
            refuse(walked.error());
        }
    };
    preview_.showMarch(view().known(), selection_->unit(), selection_->marchTo(goal));
    offer(goal, {{tr("March here over the next turns"), "route", march}});
}

void Commander::offer(Hex at, const std::vector<Choice>& choices) {
    auto* menu = new QMenu(&board_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->setAccessibleName(tr("Orders"));
    for (const Choice& choice : choices) {
        QAction* action =
            menu->addAction(kit::icon(choice.icon), kit::plainCaption(choice.caption));
        connect(action, &QAction::triggered, this, [this, act = choice.act] {
            if (selection_) {
                act();
            }
        });
        connect(action, &QAction::hovered, this, [this, order = choice.preview] {
            if (selection_ && order) {
                showIntent(order);
                emit changed();
            }
        });
    }
    menu->addSeparator();
    menu->addAction(kit::icon("close"), tr("Cancel"));
    menu_ = menu;
    // Clear of the hexes round the destination, where the targets are.
    menu->popup(menuPlace(board_, at) + QPoint(static_cast<int>(board_.camera().radius * 1.5), 0));
    menu->setActiveAction(menu->actions().front());
}

void Commander::offerBuilds(const rules::Property& site) {
    const rules::State& known = view().known();
    const auto& types = known.rules().units;
    const auto first = std::ranges::find(types, site.kind, &rules::UnitType::builtAt);
    if (first == types.end()) {
        return;
    }
    if (!known.field().map().building) {
        const auto type = static_cast<rules::TypeId>(first - types.begin());
        refuse(rules::describe(rules::Refusal::BuildingIsOff, rules::Order::build(site.at, type),
                               known));
        return;
    }
    auto* menu = new BuildMenu(known, site, &board_);
    connect(menu, &BuildMenu::chosen, this, &Commander::give);
    menu_ = menu;
    audio::play("select");
    menu->popup(board_.camera().boundsOf(site.at).toRect());
}

} // namespace hexmarch::battle
