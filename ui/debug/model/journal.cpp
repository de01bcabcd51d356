#include "ui/debug/model/journal.hpp"

#include "ui/board/pictures.hpp"
#include "ui/board/sides.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

#include <set>

namespace hexmarch::debug {

namespace {

/// An item's id names its parent: the rows of its day and its turn, each from 1, or 0 for none.
constexpr quintptr turnSlots = rules::maxPlayers + 1;

/// More new orders than this are quicker to list afresh than to announce one by one.
constexpr int mostAnnounced = 64;
/// Putting this many orders into words takes a part of a frame.
constexpr int wordedAtOnce = 3000;

int dayRowOf(const QModelIndex& index) {
    return static_cast<int>(index.internalId() / turnSlots) - 1;
}

int turnRowOf(const QModelIndex& index) {
    return static_cast<int>(index.internalId() % turnSlots) - 1;
}

} // namespace

Journal::Journal(const ai::Match& match, QObject* parent)
    : QAbstractItemModel(parent), match_(match) {
    wording_.setSingleShot(true);
    connect(&wording_, &QTimer::timeout, this, &Journal::applyFilter);
}

void Journal::list(int count, std::optional<rules::PlayerId> viewer) {
    if (count == count_ && viewer == viewer_) {
        return;
    }
    if (viewer != viewer_ || count < count_) {
        clear();
        viewer_ = viewer;
    }
    if (count_ == 0) {
        meetUnits(match_.game().openingEvents());
    }
    const bool announce = count - count_ <= mostAnnounced;
    sentences_.resize(count);
    while (count_ < count) {
        const int order = count_++;
        meetUnits(entry(order).events);
        if (!hides(entry(order).player)) {
            orders_.push_back(order);
        }
        if (announce && passes(order)) {
            place(order, true);
        }
    }
    if (!announce) {
        rebuild();
    }
    emit listed();
}

void Journal::clear() {
    beginResetModel();
    count_ = 0;
    orders_.clear();
    days_.clear();
    units_.clear();
    sentences_.clear();
    worded_ = 0;
    endResetModel();
    emit listed();
}

void Journal::setFilter(Filter filter) {
    wanted_ = std::move(filter);
    applyFilter();
}

void Journal::applyFilter() {
    if (!wanted_.text.isEmpty()) {
        for (const int end = std::min(worded_ + wordedAtOnce, static_cast<int>(orders_.size()));
             worded_ < end; ++worded_) {
            std::ignore = sentence(orders_[worded_]);
        }
        if (worded_ < std::ssize(orders_)) {
            wording_.start(0);
            return;
        }
    }
    if (wanted_ != filter_) {
        filter_ = wanted_;
        rebuild();
    }
}

void Journal::rebuild() {
    beginResetModel();
    days_.clear();
    for (int order = 0; order < count_; ++order) {
        if (passes(order)) {
            place(order, false);
        }
    }
    endResetModel();
}

void Journal::place(int order, bool announce) {
    const auto append = [&](auto& rows, auto row, const QModelIndex& under) {
        if (announce) {
            beginInsertRows(under, static_cast<int>(rows.size()), static_cast<int>(rows.size()));
        }
        rows.push_back(std::move(row));
        if (announce) {
            endInsertRows();
        }
    };
    const rules::Entry& played = entry(order);
    if (days_.empty() || days_.back().day != played.day) {
        append(days_, Day{played.day}, {});
    }
    const QModelIndex day = index(static_cast<int>(days_.size()) - 1, 0, {});
    std::vector<Turn>& turns = days_.back().turns;
    if (turns.empty() || turns.back().player != played.player) {
        append(turns, Turn{played.player}, day);
    }
    if (!hides(played.player)) {
        append(turns.back().orders, order, index(static_cast<int>(turns.size()) - 1, 0, day));
    }
}

void Journal::meetUnits(const rules::Events& events) {
    for (const rules::Event& event : events) {
        if (const auto* built = std::get_if<rules::event::Built>(&event)) {
            units_[built->unit.id] = built->unit;
        } else if (const auto* arrived = std::get_if<rules::event::Arrived>(&event)) {
            units_[arrived->unit.id] = arrived->unit;
        }
    }
}

const rules::Entry& Journal::entry(int order) const {
    return match_.game().history()[order];
}

bool Journal::hides(rules::PlayerId player) const {
    return viewer_ && !match_.game().field().allied(*viewer_, player);
}

std::optional<rules::UnitId> Journal::actorOf(int order) const {
    const rules::Entry& played = entry(order);
    if (played.order.movesUnit()) {
        return played.order.unit;
    }
    for (const rules::Event& event : played.events) {
        if (const auto* built = std::get_if<rules::event::Built>(&event)) {
            return built->unit.id;
        }
    }
    return std::nullopt;
}

bool Journal::concerns(int order, rules::UnitId unit) const {
    return actorOf(order) == unit ||
           std::ranges::any_of(entry(order).events, [&](const rules::Event& event) {
               const auto* unloaded = std::get_if<rules::event::Unloaded>(&event);
               return unloaded && unloaded->unit == unit;
           });
}

bool Journal::passes(int order) const {
    const rules::Entry& played = entry(order);
    if (filter_.side && filter_.side != played.player) {
        return false;
    }
    if (hides(played.player)) {
        return !filter_.unit && !filter_.kind && filter_.text.isEmpty() &&
               played.order.action == rules::Action::End;
    }
    return (!filter_.kind || filter_.kind == played.order.action) &&
           (!filter_.unit || concerns(order, *filter_.unit)) &&
           (filter_.text.isEmpty() || sentence(order).contains(filter_.text, Qt::CaseInsensitive));
}

std::vector<rules::Unit> Journal::actors() const {
    std::set<rules::UnitId> ids;
    for (const int order : orders_) {
        if (const std::optional<rules::UnitId> id = actorOf(order)) {
            ids.insert(*id);
        }
    }
    std::vector<rules::Unit> actors;
    for (const auto& [id, unit] : units_) {
        if (ids.contains(id)) {
            actors.push_back(unit);
        }
    }
    return actors;
}

std::optional<int> Journal::latestOf(const rules::Unit& unit, int orders) const {
    const auto next = std::ranges::lower_bound(orders_, orders);
    std::optional<int> turnEnd;
    for (auto order = std::reverse_iterator(next); order != orders_.rend(); ++order) {
        if (concerns(*order, unit.id)) {
            return *order;
        }
        const rules::Entry& played = entry(*order);
        if (played.player == unit.owner && played.order.action == rules::Action::End) {
            if (turnEnd) {
                break;
            }
            turnEnd = *order;
        }
    }
    if (turnEnd) {
        return turnEnd;
    }
    const auto first =
        std::find_if(next, orders_.end(), [&](int order) { return concerns(order, unit.id); });
    return first != orders_.end() ? std::optional(*first) : std::nullopt;
}

QString Journal::sentence(int order) const {
    QString& words = sentences_[order];
    if (words.isEmpty()) {
        const ai::Decision* decision = match_.decisionAt(order);
        const rules::Order& given = entry(order).order;
        const auto known = units_.find(given.unit);
        rules::Unit unit = known != units_.end() ? known->second : rules::Unit();
        const rules::Events& events = entry(order).events;
        const auto* step =
            events.empty() ? nullptr : std::get_if<rules::event::Stepped>(&events[0]);
        unit.at = step ? step->from : given.to;
        words = sentenceOf(orderText(given, &unit, match_.game().field().rules()),
                           decision ? decision->why : Phrase(),
                           Mind{match_.seats()[entry(order).player]});
    }
    return words;
}

std::optional<int> Journal::orderAt(const QModelIndex& index) const {
    if (!index.isValid() || turnRowOf(index) < 0) {
        return std::nullopt;
    }
    return days_[dayRowOf(index)].turns[turnRowOf(index)].orders[index.row()];
}

QModelIndex Journal::indexOf(int order) const {
    if (order >= count_) {
        return {};
    }
    const auto day = std::ranges::lower_bound(days_, entry(order).day, {}, &Day::day);
    if (day == days_.end()) {
        return {};
    }
    for (int turn = 0; turn < std::ssize(day->turns); ++turn) {
        const std::vector<int>& orders = day->turns[turn].orders;
        if (const auto found = std::ranges::find(orders, order); found != orders.end()) {
            return index(static_cast<int>(found - orders.begin()), 0,
                         index(turn, 0, index(static_cast<int>(day - days_.begin()), 0, {})));
        }
    }
    return {};
}

QModelIndex Journal::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    if (!parent.isValid()) {
        return createIndex(row, column, quintptr{0});
    }
    const quintptr slot = parent.row() + 1;
    return createIndex(row, column,
                       dayRowOf(parent) < 0 ? slot * turnSlots : parent.internalId() + slot);
}

QModelIndex Journal::parent(const QModelIndex& child) const {
    if (!child.isValid() || dayRowOf(child) < 0) {
        return {};
    }
    return turnRowOf(child) < 0
               ? createIndex(dayRowOf(child), 0, quintptr{0})
               : createIndex(turnRowOf(child), 0, (dayRowOf(child) + 1) * turnSlots);
}

int Journal::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(days_.size());
    }
    if (dayRowOf(parent) < 0) {
        return static_cast<int>(days_[parent.row()].turns.size());
    }
    return turnRowOf(parent) < 0
               ? static_cast<int>(days_[dayRowOf(parent)].turns[parent.row()].orders.size())
               : 0;
}

QVariant Journal::data(const QModelIndex& index, int role) const {
    if (const std::optional<int> order = orderAt(index)) {
        return orderData(*order, role);
    }
    if (dayRowOf(index) >= 0) {
        return turnData(days_[dayRowOf(index)].turns[index.row()], role);
    }
    if (role == Qt::DisplayRole) {
        return tr("Day %1").arg(days_[index.row()].day);
    }
    return role == Qt::FontRole ? kit::font(kit::Role::Strong) : QVariant();
}

QVariant Journal::turnData(const Turn& turn, int role) const {
    if (role == Qt::DisplayRole) {
        const QString side = sideText(match_.game().field(), turn.player);
        return hides(turn.player) ? tr("%1: hidden by the fog").arg(side) : side;
    }
    return role == Qt::ForegroundRole ? board::sideTextColour(turn.player) : QVariant();
}

QVariant Journal::orderData(int order, int role) const {
    switch (role) {
    case Qt::DisplayRole:
        return sentence(order);
    case Qt::ToolTipRole:
        return kit::plainTip(sentence(order));
    case Qt::DecorationRole:
        if (const auto unit = units_.find(actorOf(order).value_or(0)); unit != units_.end()) {
            return board::unitIcon(match_.game().field().rules().units[unit->second.type].look,
                                   unit->second.owner);
        }
        return kit::icon(actionIconName(entry(order).order.action), kit::colour::muted);
    default:
        return {};
    }
}

} // namespace hexmarch::debug
