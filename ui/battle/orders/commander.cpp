// Hovering and clicking. The menus that a click may open are in commander_menus.cpp.

#include "ui/battle/orders/commander.hpp"

#include "core/rules/play.hpp"
#include "ui/audio/audio.hpp"
#include "ui/battle/conductor.hpp"
#include "ui/battle/orders/chores.hpp"
#include "ui/battle/orders/march.hpp"
#include "ui/board/board_view.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

namespace hexmarch::battle {

Commander::Commander(Conductor& conductor, board::BoardView& board)
    : conductor_(conductor), board_(board), preview_(board) {
    connect(&conductor, &Conductor::indexChanged, this, &Commander::reset);
    connect(this, &Commander::handChanged, this, &Commander::changed);
}

const rules::PlayerView& Commander::view() const {
    return elsewhere_ ? *elsewhere_ : conductor_.view();
}

bool Commander::commands() const {
    return !elsewhere_ && conductor_.awaitsOrder();
}

const Selection* Commander::selection() const {
    return selection_ ? &*selection_ : nullptr;
}

const rules::Unit* Commander::subject() const {
    if (selection_) {
        return &selection_->unit();
    }
    return inspected_ ? view().known().unit(*inspected_) : nullptr;
}

QString Commander::prompt() const {
    if (!commands()) {
        return tr("Click a unit to see where it can strike.");
    }
    if (!drops_.empty()) {
        return tr("Click the hex to unload on to.");
    }
    if (selection_) {
        return selection_->targets().empty()
                   ? tr("Click where it goes. A right click steps back.")
                   : tr("Click where it goes, or an enemy to attack. A right click steps back.");
    }
    if (!idleUnits(view().known()).empty()) {
        return tr("Click one of your units to move it.");
    }
    return idleSites(view().known()).empty()
               ? tr("All your units have their orders. End the turn.")
               : tr("Click a vacant factory, airfield or port to build.");
}

void Commander::lookAt(std::optional<rules::PlayerView> view) {
    elsewhere_ = std::move(view);
    reset();
}

void Commander::reset() {
    if (menu_) {
        std::exchange(menu_, nullptr)->close();
    }
    selection_.reset();
    inspected_.reset();
    drops_.clear();
    intent_.reset();
    preview_.clear();
    emit handChanged();
}

bool Commander::stepBack() {
    if (!drops_.empty()) {
        take(selection_->unit());
        return true;
    }
    const bool held = selection_ || inspected_;
    reset();
    return held;
}

void Commander::showIntent(std::optional<rules::Order> order) {
    intent_ = std::move(order);
    if (intent_) {
        preview_.showOrder(*selection_, *intent_);
    } else {
        preview_.clearHover();
    }
}

void Commander::hover(std::optional<Hex> at) {
    if (menu_ && menu_->isVisible()) {
        return;
    }
    showIntent(std::nullopt);
    if (!drops_.empty()) {
        if (const auto drop = std::ranges::find(drops_, at, &rules::Order::target);
            drop != drops_.end()) {
            showIntent(*drop);
        }
    } else if (selection_) {
        selection_->trace(at);
        if (at) {
            hoverWithUnit(*at);
        }
    } else if (const rules::Unit* unit = at ? view().known().unitAt(*at) : nullptr;
               unit && commands() && unit->owner == view().player()) {
        const auto& goals = conductor_.match().destinations();
        if (const auto goal = goals.find(unit->id); goal != goals.end()) {
            const hex::Costs& costs = view().field().costsFor(unit->type);
            preview_.showMarch(view().known(), *unit,
                               hex::DistanceField::from(costs, *at).routeTo(goal->second));
        }
    }
    emit changed();
}

void Commander::hoverWithUnit(Hex at) {
    const rules::Unit* other = view().known().unitAt(at);
    if (other && view().isEnemy(other->owner)) {
        showIntent(selection_->attackOn(at));
        if (!intent_) {
            preview_.showRefusal(at, selection_->whyNot(at));
        }
    } else if (const auto orders = selection_->ordersAt(at); !orders.empty()) {
        const auto capture =
            std::ranges::find(orders, rules::Action::Capture, &rules::Order::action);
        const auto plain = std::ranges::find_if(orders, [](const rules::Order& order) {
            return order.action != rules::Action::Attack && order.action != rules::Action::Unload;
        });
        if (plain != orders.end()) {
            showIntent(capture != orders.end() ? *capture : *plain);
        }
    } else if (selection_->reach().contains(at)) {
        // The route passes through a friend.
        rules::Order through = rules::Order::wait(selection_->unit().id, at);
        through.path = selection_->routeTo(at);
        preview_.showOrder(*selection_, through);
    } else if (const hex::Route march = selection_->marchTo(at); !march.empty() && !other) {
        preview_.showMarch(view().known(), selection_->unit(), march);
    }
}

void Commander::click(const board::Pointer& pointer) {
    if (pointer.button == Qt::RightButton || !pointer.onMap) {
        stepBack();
        return;
    }
    emit clicked(pointer.at);
    if (!drops_.empty()) {
        const auto drop = std::ranges::find(drops_, pointer.at, &rules::Order::target);
        rules::Order order = drop != drops_.end() ? *drop : drops_.front();
        order.target = pointer.at;
        give(order);
    } else if (selection_) {
        clickWithUnit(pointer.at);
    } else {
        clickIdle(pointer.at);
    }
}

void Commander::clickIdle(Hex at) {
    const rules::State& known = view().known();
    const rules::Unit* unit = known.unitAt(at);
    const rules::Property* site = known.propertyAt(at);
    if (unit && inspected_ != unit->id) {
        take(*unit);
        if (commands() && unit->owner == view().player() && !unit->canAct()) {
            refuse(rules::describe(rules::Refusal::AlreadyActed, rules::Order::wait(unit->id, at),
                                   known));
        }
        return;
    }
    reset();
    if (!unit && site && commands() && site->owner == view().player()) {
        offerBuilds(*site);
    }
}

void Commander::take(rules::Unit unit) {
    reset();
    if (commands() && unit.owner == view().player() && unit.canAct()) {
        selection_.emplace(view().known(), unit.id);
        preview_.showSelection(*selection_);
        audio::play("select");
        emit selected(unit.id);
    } else {
        inspected_ = unit.id;
        preview_.showStrikeRange(view().known(), unit);
    }
    emit handChanged();
}

void Commander::clickWithUnit(Hex at) {
    const rules::Unit* other = view().known().unitAt(at);
    const std::vector<rules::Order> orders = selection_->ordersAt(at);
    if (const auto attack = selection_->attackOn(at)) {
        give(*attack);
    } else if (!orders.empty()) {
        chooseAt(at, orders);
    } else if (other && other->owner == view().player()) {
        clickIdle(at);
    } else if (!other && !selection_->marchTo(at).empty()) {
        offerMarch(at);
    } else {
        refuse(selection_->whyNot(at));
    }
}

void Commander::give(const rules::Order& given) {
    // Playing it empties the hand, where the caller's order may live.
    const rules::Order order = given; // NOLINT(performance-unnecessary-copy-initialization)
    if (const Result<> played = conductor_.give(order); !played) {
        refuse(played.error());
        return;
    }
    if (conductor_.match().destinations().contains(order.unit)) {
        conductor_.setDestination(order.unit, std::nullopt);
    }
    const rules::Unit* unit = view().known().unit(order.unit);
    if (unit && unit->readiness == rules::Readiness::Unloading && commands()) {
        take(*unit);
    }
}

void Commander::refuse(const Phrase& why) {
    audio::play("refuse");
    kit::toast(&board_, kit::text(why));
}

void Commander::pick(rules::UnitId id) {
    if (const rules::Unit* unit = view().known().unit(id)) {
        board_.setCursorHex(unit->at);
        take(*view().known().unitAt(unit->at));
    }
}

void Commander::pickNext(int step) {
    if (!commands()) {
        return;
    }
    const rules::State& known = view().known();
    std::vector<std::pair<bool, int>> stops;
    for (const rules::Unit* unit : idleUnits(known)) {
        stops.emplace_back(false, unit->id);
    }
    for (const Hex site : idleSites(known)) {
        stops.emplace_back(true, *known.field().siteAt(site));
    }
    if (stops.empty()) {
        refuse(phrase("All your units have their orders."));
        return;
    }
    const auto next = step > 0 ? std::ranges::upper_bound(stops, lastPicked_) - stops.begin()
                               : std::ranges::lower_bound(stops, lastPicked_) - stops.begin() - 1;
    lastPicked_ = stops[(next + std::ssize(stops)) % std::ssize(stops)];
    if (const auto [isSite, number] = lastPicked_; isSite) {
        reset();
        board_.setCursorHex(known.field().sites()[number]);
    } else {
        pick(number);
    }
}

void Commander::hold() {
    if (selection_) {
        const rules::Unit& unit = selection_->unit();
        const rules::Order capture = rules::Order::capture(unit.id, unit.at);
        give(rules::check(view().known(), capture) ? capture
                                                   : rules::Order::wait(unit.id, unit.at));
    }
}

QStringList Commander::resumeMarches() {
    lastPicked_ = {};
    QStringList halts;
    // A copy, since each leg changes the match.
    for (const auto& [id, goal] : std::map(conductor_.match().destinations())) {
        const rules::Unit* unit = view().known().unit(id);
        if (!unit || unit->owner != view().player() || !commands()) {
            continue;
        }
        if (unit->at != goal && rules::canMove(*unit)) {
            const Result<> walked =
                nextSafeLeg(view(), *unit, goal).and_then([&](const rules::Order& leg) {
                    return conductor_.give(leg);
                });
            if (!walked) {
                halts << kit::text(walked.error());
            } else if (const rules::Unit* moved = view().known().unit(id);
                       moved && moved->at != goal) {
                continue;
            }
        }
        conductor_.setDestination(id, std::nullopt);
    }
    return halts;
}

} // namespace hexmarch::battle
