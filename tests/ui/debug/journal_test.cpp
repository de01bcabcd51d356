#include "tests/ui/debug/games.hpp"
#include "ui/debug/model/journal.hpp"

#include <QAbstractItemModelTester>
#include <QTest>
#include <gmock/gmock.h>

namespace hexmarch::debug::testing {
namespace {

using rules::Action;

class JournalTest : public ::testing::Test {
protected:
    JournalTest() { playTurns(match, 8); }

    /// The orders in the tree, from top to bottom.
    std::vector<int> shown(const QModelIndex& parent = {}) const {
        std::vector<int> orders;
        if (const std::optional<int> order = journal.orderAt(parent)) {
            orders.push_back(*order);
        }
        for (int row = 0; row < journal.rowCount(parent); ++row) {
            std::ranges::copy(shown(journal.index(row, 0, parent)), std::back_inserter(orders));
        }
        return orders;
    }
    std::vector<int> where(const std::function<bool(const rules::Entry&)>& wanted) const {
        std::vector<int> orders;
        for (int order = 0; order < match.game().orderCount(); ++order) {
            if (wanted(match.game().history()[order])) {
                orders.push_back(order);
            }
        }
        EXPECT_FALSE(orders.empty());
        return orders;
    }
    void listAll(std::optional<rules::PlayerId> viewer = {}) {
        journal.list(match.game().orderCount(), viewer);
    }

    ai::Match match = matchOn(crossing, {"recruit", "recruit"}, true);
    Journal journal{match};
};

TEST_F(JournalTest, GrowsOrderByOrderIntoDaysAndSides) {
    const QAbstractItemModelTester tester(&journal,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    for (int count = 1; count <= match.game().orderCount(); ++count) {
        journal.list(count, std::nullopt);
    }
    EXPECT_EQ(journal.rowCount({}), 4);
    EXPECT_EQ(journal.rowCount(journal.index(2, 0, {})), 2);
    EXPECT_EQ(shown(), where([](const rules::Entry&) { return true; }));
    for (const int order : shown()) {
        EXPECT_EQ(journal.orderAt(journal.indexOf(order)), order);
        EXPECT_EQ(journal.indexOf(order).data().toString().toStdString(),
                  match.decisionAt(order)->why.text());
    }
}

TEST_F(JournalTest, FiltersBySideKindAndText) {
    listAll();
    journal.setFilter({.side = 1, .kind = Action::Build});
    EXPECT_EQ(shown(), where([](const rules::Entry& entry) {
                  return entry.player == 1 && entry.order.action == Action::Build;
              }));
    const QString sentence = journal.sentence(firstOrderOf(match, {10, 4}));
    journal.setFilter({.text = sentence.toUpper()});
    EXPECT_THAT(shown(), ::testing::ElementsAre(firstOrderOf(match, {10, 4})));
}

TEST_F(JournalTest, AUnitsDecisionsStartWithItsBuild) {
    listAll();
    const int build =
        where([](const auto& entry) { return entry.order.action == Action::Build; })[0];
    const rules::UnitId unit =
        match.game().at(build + 1).state().unitAt(match.game().history()[build].order.to)->id;
    journal.setFilter({.unit = unit});
    std::vector<int> expected = where([&](const auto& entry) { return entry.order.unit == unit; });
    expected.insert(expected.begin(), build);
    EXPECT_EQ(shown(), expected);
}

TEST_F(JournalTest, UnderFogListsNoOrderOfTheEnemyWhateverTheFilter) {
    listAll(0);
    const std::vector<int> own = where([](const rules::Entry& entry) { return entry.player == 0; });
    EXPECT_EQ(shown(), own);
    EXPECT_EQ(journal.orders(), own);
    EXPECT_TRUE(std::ranges::all_of(journal.actors(), [](auto& unit) { return unit.owner == 0; }));
    journal.setFilter({.side = 1, .kind = Action::Build});
    EXPECT_EQ(journal.rowCount({}), 0);
    EXPECT_EQ(journal.latestOf(*match.game().at(0).state().unitAt(Hex{10, 4}), 1000), std::nullopt);
}

TEST(JournalOfALongGame, ASearchComesInItsTurnAndOnlyTheLastCounts) {
    ai::Match match = matchOn(crossing, {"human", "human"});
    const rules::UnitId walker = match.state().unitAt(Hex{0, 0})->id;
    while (match.game().orderCount() < 7000) {
        accept(match.play(rules::Order::end()));
    }
    accept(match.play(rules::Order::wait(walker, {1, 0})));
    Journal journal(match);
    journal.list(match.game().orderCount(), std::nullopt);
    journal.setFilter({.text = "end"});
    journal.setFilter({.text = "moves"});
    EXPECT_EQ(journal.filter(), Filter());
    ASSERT_TRUE(QTest::qWaitFor([&] { return journal.filter() != Filter(); }, 30'000));
    EXPECT_EQ(journal.rowCount({}), 1);
    EXPECT_TRUE(journal.indexOf(7000).isValid());
}

TEST(JournalOfAPerson, AUnitLeftIdleIsExplainedByTheEndOfItsTurn) {
    ai::Match match = matchOn(crossing, {"human", "human"});
    const rules::Unit infantry = *match.state().unitAt(Hex{0, 0});
    accept(match.play(rules::Order::wait(infantry.id, {1, 0})));
    playTurns(match, 4);
    Journal journal(match);
    journal.list(5, std::nullopt);
    EXPECT_EQ(journal.sentence(0), QString("Infantry %1 moves to 1,0").arg(infantry.id));
    EXPECT_EQ(journal.latestOf(infantry, 3), 0);
    EXPECT_EQ(journal.latestOf(infantry, 5), 3);
}

} // namespace
} // namespace hexmarch::debug::testing
