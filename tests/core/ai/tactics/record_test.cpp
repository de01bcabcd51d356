// Decisions follow from the view, the plan and the seed alone, and their records are true.

#include "core/ai/evaluation.hpp"
#include "core/io/file.hpp"
#include "core/io/map_file.hpp"
#include "core/io/rules_file.hpp"
#include "core/rules/legal.hpp"
#include "tests/core/ai/tactics/officers.hpp"

#include <QTemporaryDir>

namespace hexmarch::test {
namespace {

class Record : public Officer {
protected:
    /// Some days of two real maps, one of them under fog, and some crowded random ones.
    static std::vector<ai::Match> openings(int randomMaps = 12) {
        std::vector<ai::Match> matches;
        for (const char* name : {"01-twin-fords", "10-salt-isles"}) {
            rules::Map map = *io::readMap(std::string("maps/skirmish/") + name + ".hexmap");
            map.fog = matches.empty();
            map.goal.days = 11;
            matches.push_back(matchOf(start(map)));
        }
        for (int seed = 0; seed < randomMaps; ++seed) {
            if (Result<rules::Game> game =
                    rules::Game::start(randomMap(seed), io::standardRules())) {
                matches.push_back(matchOf(std::move(*game)));
            }
        }
        return matches;
    }
};
INSTANTIATE_TEST_SUITE_P(Officers, Record, bothOfficers, officerName);

TEST_P(Record, AFreshPlayerThatKeepsNoRecordDecidesTheSame) {
    for (ai::Match& match : openings()) {
        const auto veteran = make();
        while (!match.state().outcome()) {
            const ai::Thought fresh = match.question().askOf(*make(), {.explain = false});
            ai::Insight insight;
            const ai::Request request{.insight =
                                          match.game().orderCount() % 5 == 0 ? &insight : nullptr};
            const ai::Thought recorded = match.question().askOf(*veteran, request);
            ASSERT_EQ(fresh.decision.order, recorded.decision.order);
            ASSERT_EQ(fresh.plan, recorded.plan);
            ASSERT_TRUE(match.play(recorded));
        }
    }
}

TEST_P(Record, ListsTheOrderFirstAndAppraisesEachCandidateAsListed) {
    for (ai::Match& match : openings(6)) {
        const auto player = make();
        const auto judge = make();
        while (!match.state().outcome()) {
            const ai::Question question = match.question();
            const ai::Decision decision = step(match, *player);
            ASSERT_TRUE(decision.why.text().ends_with('.')) << decision.why.text();
            ASSERT_EQ(decision.candidates.at(0).order, decision.order);
            ASSERT_TRUE(
                std::ranges::is_sorted(decision.candidates, std::greater(), &ai::Candidate::score));
            for (const ai::Candidate& listed : decision.candidates) {
                ASSERT_EQ(judge->appraise(question.view, question.plan, {.seed = question.seed},
                                          listed.order),
                          listed);
            }
        }
    }
}

TEST_P(Record, AppraisesEveryLegalOrder) {
    for (const ai::Match& match : openings()) {
        const ai::Question question = match.question();
        const auto player = make();
        for (const rules::Order& order : rules::legalOrders(question.view.known())) {
            ASSERT_EQ(player->appraise(question.view, {}, {}, order).value().order, order);
        }
    }
}

TEST_P(Record, SeedsChangeTheGameAndADayLimitDoesNot) {
    const auto hashAfter = [](std::uint64_t seed, std::optional<int> days) {
        rules::Map map = *io::readMap("maps/skirmish/01-twin-fords.hexmap");
        map.goal.days = days;
        ai::Match match = matchOf(start(map), seed);
        playDays(match, 8, GetParam());
        turn(match, *make());
        return match.state().hash();
    };
    EXPECT_NE(hashAfter(1, {}), hashAfter(2, {}));
    EXPECT_EQ(hashAfter(1, {}), hashAfter(1, 9));
}

TEST_P(Record, GivesItsLayersAndAssignments) {
    ai::Match match = matchOf(
        position(". . . . . . T . . . .", {{red, "infantry", {0, 0}}, {blue, "tank", {10, 0}}}));
    ai::Insight insight;
    step(match, *make(), {.insight = &insight});
    const auto layer = [&](std::string_view name) {
        return std::ranges::find(insight.layers, name, &ai::Layer::name)->values;
    };
    EXPECT_EQ((layer("distance")[hex::Hex{6, 0}]), 6);
    EXPECT_GT((layer("threat")[hex::Hex{4, 0}]), 0);
    EXPECT_EQ((layer("threat")[hex::Hex{1, 0}]), std::nullopt);
    EXPECT_LT((layer("influence")[hex::Hex{9, 0}]), 0);
    ASSERT_EQ(insight.assignments.size(), 1U);
    EXPECT_EQ(insight.assignments[0].goal, (hex::Hex{6, 0}));
}

TEST(General, ShowsTheReplyThatItExpects) {
    const ai::Match match(
        position(". . . . .", {{red, "tank", {0, 0}}, {blue, "heavy_tank", {3, 0}}}),
        {"general", "idle"}, 1);
    ai::Insight insight;
    const ai::Thought thought = match.question().askOf(
        *ai::makeBuiltIn("general", io::standardWeights(), 100), {.insight = &insight});
    EXPECT_GT(insight.positions, 1);
    EXPECT_EQ(insight.lines.at(0).orders.at(0), thought.decision.order);
    EXPECT_EQ(insight.lines.at(0).reply.at(0).action, rules::Action::Attack);
}

TEST(General, SupposesAnArmyBehindTheFogButNoneThatCouldNotHaveMarchedThere) {
    rules::Map map = mapOf(R"(F . . . . . . . . . . . . . . . . . . . . F
                              T . . . . . . . . . . . . . . . . . . . . T)",
                           {{red, "tank", {8, 0}}, {red, "tank", {8, 1}}, {red, "tank", {7, 0}}});
    map.fog = true;
    map.players[red].owns = {{0, 0}};
    map.players[blue].owns = {{21, 0}, {21, 1}};
    ai::Match match(start(map), {"general", "idle"}, 1);
    const auto supposed = [&] {
        ai::Insight insight;
        std::ignore = match.question().askOf(*ai::makeBuiltIn("general", io::standardWeights(), 10),
                                             {.insight = &insight});
        return insight.believed;
    };
    EXPECT_THAT(supposed(), testing::IsEmpty());
    for (int turn = 0; turn < 8; ++turn) {
        ASSERT_TRUE(match.play(rules::Order::end()));
    }
    const std::vector<rules::Unit> later = supposed();
    ASSERT_FALSE(later.empty());
    for (const rules::Unit& unit : later) {
        EXPECT_EQ(unit.owner, blue);
        EXPECT_GT(unit.at.x, 8);
        EXPECT_FALSE(match.question().view.sight().covers(unit.at));
    }
}

TEST(Evaluation, IsOneSidesGainAndTheOthersLoss) {
    const rules::Game game = position(". . .", {{red, "tank", {0, 0}}, {blue, "tank", {2, 0}, 50}});
    const int lead = ai::leadOf(game.state(), red, io::standardWeights());
    EXPECT_GT(lead, 0);
    EXPECT_EQ(ai::leadOf(game.state(), blue, io::standardWeights()), -lead);
    EXPECT_EQ(
        ai::Candidate{.terms = ai::evaluate(game.state(), red, io::standardWeights())}.score(),
        lead);
}

TEST(WeightsFile, ReadsBackWhatItWritesAndTheStandardFileListsEveryWeight) {
    const QTemporaryDir folder;
    const io::Path path = folder.filePath("whole.toml").toStdString();
    ai::Weights weights = io::standardWeights();
    ASSERT_TRUE(io::writeWeights(path, weights));
    EXPECT_EQ(*io::readFile(path), *io::readFile("resources/ai/weights.toml"));
    ASSERT_TRUE(weights.set("caution", 123));
    ASSERT_TRUE(io::writeWeights(path, weights));
    EXPECT_EQ(*io::readWeights(path), weights);
}

TEST(WeightsFile, FillsInWhatIsLeftOutAndNamesWhatIsWrong) {
    const QTemporaryDir folder;
    const io::Path path = folder.filePath("typed.toml").toStdString();
    const auto read = [&](std::string_view text) {
        return io::writeFile(path, text).and_then([&] { return io::readWeights(path); });
    };
    EXPECT_EQ(read("Caution = 5\r\n")->get("caution"), 5);
    EXPECT_EQ(read("caution = 5")->get("advance"), io::standardWeights().get("advance"));
    EXPECT_THAT(read("\ncation = 5").error().text(),
                testing::AllOf(testing::HasSubstr("line 2"), testing::HasSubstr("caution")));
    EXPECT_FALSE(read("caution = -1"));
}

} // namespace
} // namespace hexmarch::test
