#pragma once

#include "core/ai/match.hpp"

#include <QAbstractItemModel>
#include <QTimer>

#include <map>

namespace hexmarch::debug {

struct Filter {
    std::optional<rules::PlayerId> side;
    std::optional<rules::UnitId> unit;
    std::optional<rules::Action> kind;
    QString text;
    bool operator==(const Filter&) const = default;
};

/// The orders of a match that the viewer may know of, as a tree of day, side and order.
class Journal : public QAbstractItemModel {
    Q_OBJECT

public:
    explicit Journal(const ai::Match& match, QObject* parent = nullptr);

    /// Lists the first `count` orders. Of the viewer's enemies it lists only that they had a turn,
    /// since even the number of their orders tells how many units they have.
    void list(int count, std::optional<rules::PlayerId> viewer);
    /// Forgets everything: the history has changed.
    void clear();

    [[nodiscard]] const Filter& filter() const { return filter_; }
    /// The first search of a long game takes effect a few turns of the event loop later, since
    /// every
    /// order has to be put into words.
    void setFilter(Filter filter);

    /// Every order that may be shown, filtered or not, as indexes of the history.
    [[nodiscard]] const std::vector<int>& orders() const { return orders_; }
    [[nodiscard]] bool lists(int order) const { return std::ranges::binary_search(orders_, order); }
    /// The units that have a decision, as they first stood, by id.
    [[nodiscard]] std::vector<rules::Unit> actors() const;
    /// The order that best explains why a unit stands as it does when `orders` had been played: its
    /// last, or the end of a later turn in which it was given none, or else its first to come.
    [[nodiscard]] std::optional<int> latestOf(const rules::Unit& unit, int orders) const;
    /// The reason if there is one, and else the bare order.
    [[nodiscard]] QString sentence(int order) const;

    /// Nothing for a day, a side or a hidden turn.
    [[nodiscard]] std::optional<int> orderAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(int order) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override { return 1; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// `orders` has changed.
    void listed();

private:
    struct Turn {
        rules::PlayerId player;
        std::vector<int> orders;
    };
    struct Day {
        int day;
        std::vector<Turn> turns;
    };

    [[nodiscard]] const rules::Entry& entry(int order) const;
    [[nodiscard]] bool hides(rules::PlayerId player) const;
    [[nodiscard]] bool passes(int order) const;
    [[nodiscard]] std::optional<rules::UnitId> actorOf(int order) const;
    [[nodiscard]] bool concerns(int order, rules::UnitId unit) const;
    [[nodiscard]] QVariant turnData(const Turn& turn, int role) const;
    [[nodiscard]] QVariant orderData(int order, int role) const;
    void meetUnits(const rules::Events& events);
    void place(int order, bool announce);
    void applyFilter();
    void rebuild();

    const ai::Match& match_;
    std::optional<rules::PlayerId> viewer_;
    int count_ = 0;
    Filter filter_;
    Filter wanted_;
    std::vector<int> orders_;
    std::vector<Day> days_;
    std::map<rules::UnitId, rules::Unit> units_;
    /// By index of the history. Filled on demand, so that typing in the filter stays quick.
    mutable std::vector<QString> sentences_;
    /// How many of `orders_` are sure to have their sentence.
    int worded_ = 0;
    QTimer wording_;
};

} // namespace hexmarch::debug
