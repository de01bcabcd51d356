// The panel shows what the player really computed.

#include "core/io/json.hpp"
#include "core/io/save_file.hpp"
#include "tests/ui/debug/games.hpp"
#include "ui/debug/model/study.hpp"
#include "ui/debug/model/why_not.hpp"

#include <QFile>
#include <QTemporaryDir>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexmarch::debug::testing {
namespace {

using ::testing::HasSubstr;

class Honesty : public ::testing::TestWithParam<std::tuple<std::string, bool>> {
protected:
    static constexpr int turns = 18;

    static ai::Match fresh() {
        const auto& [seat, fog] = GetParam();
        return generatedMatch({seat, seat}, fog);
    }
    static io::Json jsonOf(const ai::Decision& decision) {
        return io::toJson(decision, played().state().rules());
    }
    /// Played once for all the tests.
    static const ai::Match& played() {
        static std::map<ParamType, ai::Match> games;
        if (!games.contains(GetParam())) {
            playTurns(games.emplace(GetParam(), fresh()).first->second, turns);
        }
        return games.at(GetParam());
    }
};

TEST_P(Honesty, RecordingChangesNoGame) {
    ai::Match silent = fresh();
    playTurns(silent, turns, {.explain = false});
    ai::Match watched = fresh();
    ai::Insight insight;
    playTurns(watched, turns, {.insight = &insight, .onPhase = [](std::string_view) {}});
    for (const ai::Match* other : {&silent, &watched}) {
        ASSERT_EQ(other->game().orderCount(), played().game().orderCount());
        for (int index = 0; index < other->game().orderCount(); ++index) {
            ASSERT_EQ(other->game().history()[index].order, played().game().history()[index].order);
        }
    }
}

TEST_P(Honesty, CandidatesComeBestFirstAndTheirTermsAddUp) {
    for (int index = 0; index < played().game().orderCount(); ++index) {
        const ai::Decision& decision = *played().decisionAt(index);
        SCOPED_TRACE(decision.why.text());
        EXPECT_FALSE(decision.why.text().empty());
        ASSERT_FALSE(decision.candidates.empty());
        EXPECT_EQ(decision.candidates.front().order, played().game().history()[index].order);
        EXPECT_TRUE(
            std::ranges::is_sorted(decision.candidates, std::greater(), &ai::Candidate::score));
        const io::Json exported = jsonOf(decision);
        for (const io::Json& candidate : exported["candidates"]) {
            std::int64_t sum = 0;
            for (const io::Json& term : candidate["terms"]) {
                sum += term.get<int>();
            }
            EXPECT_EQ(sum, candidate["score"]);
        }
    }
}

TEST_P(Honesty, WhyNotGivesAListedCandidateItsListedScore) {
    int compared = 0;
    for (int index = 0; index < played().game().orderCount(); index += 5) {
        const Subject subject = playedAt(played(), index);
        SCOPED_TRACE(subject.decision.why.text());
        const std::unique_ptr<ai::Player> player = subject.mind.make().value();
        const Result<Study> again = study(subject, played());
        ASSERT_TRUE(again) << again.error().text() << "\nrecord: " << jsonOf(subject.decision)
                           << "\nagain:  "
                           << jsonOf(played().revisit(index, *player).askOf(*player).decision);
        // The record's shortlist, and a spread of all that the table shows.
        std::vector<ai::Candidate> sample = subject.decision.candidates;
        for (std::size_t place = 9; place < again->decision.candidates.size(); place += 9) {
            sample.push_back(again->decision.candidates[place]);
        }
        for (const ai::Candidate& listed : sample) {
            std::vector<Attempt> attempts{{{listed.order}}};
            appraise(attempts, *player, again->question);
            ASSERT_TRUE(attempts.front().scored);
            EXPECT_EQ(attempts.front().candidate.score(), listed.score());
            EXPECT_EQ(attempts.front().candidate.terms, listed.terms);
            ++compared;
        }
    }
    EXPECT_GT(compared, 40);
}

TEST_P(Honesty, ASavedGameIsAskedAgainWithTheSameAnswers) {
    const ai::Match loaded = io::parseSave(io::saveBytes(played()).value()).value();
    for (int index = 0; index < loaded.game().orderCount(); index += 11) {
        const Result<Study> again = study(playedAt(loaded, index), loaded);
        ASSERT_TRUE(again) << again.error().text();
        EXPECT_EQ(again->decision.why, played().decisionAt(index)->why);
    }
}

INSTANTIATE_TEST_SUITE_P(EveryPlayer, Honesty,
                         ::testing::Combine(::testing::Values("recruit", "captain",
                                                              "general,effort=5"),
                                            ::testing::Bool()),
                         [](const auto& each) {
                             return std::get<0>(each.param).substr(0, 7) +
                                    (std::get<1>(each.param) ? "Fog" : "Clear");
                         });

/// A match whose one recorded decision is the recruit's own, changed by `alter`.
Result<Study> studyOfAltered(const std::function<void(ai::Decision&)>& alter) {
    ai::Match match = matchOn(crossing, {"recruit", "recruit"});
    ai::Thought thought = match.question().askOf(*Mind{"recruit"}.make().value());
    alter(thought.decision);
    accept(match.play(thought));
    return study(playedAt(match, 0), match);
}

TEST(Studying, SaysSoWhenThePlayerNowGivesAnotherOrder) {
    ASSERT_TRUE(studyOfAltered([](ai::Decision&) {}));
    const Result<Study> again =
        studyOfAltered([](ai::Decision& decision) { decision.order = rules::Order::end(); });
    ASSERT_FALSE(again);
    EXPECT_THAT(again.error().text(), HasSubstr("gives another order"));
}

TEST(Studying, SaysSoWhenThePlayerNowGivesOtherScores) {
    const Result<Study> again = studyOfAltered(
        [](ai::Decision& decision) { decision.candidates.front().terms.push_back({"luck", 1}); });
    ASSERT_FALSE(again);
    EXPECT_THAT(again.error().text(), HasSubstr("other scores"));
}

TEST(Studying, NeverStartsAnOutsideBot) {
    const QTemporaryDir folder;
    const QString trace = folder.filePath("started");
    for (const char* prefix : {"exec:", " EXEC:"}) {
        ai::Match match = matchOn(crossing, {prefix + ("touch " + trace.toStdString()), "recruit"});
        accept(match.play(ai::Thought{{.why = verbatim("Resting.")}}));
        const Result<Study> again = study(playedAt(match, 0), match);
        ASSERT_FALSE(again);
        EXPECT_FALSE(QFile::exists(trace));
    }
}

} // namespace
} // namespace hexmarch::debug::testing
