#include "core/io/zip.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

std::string resaved(const ai::Match& match, const std::string& entry, std::string_view from,
                    std::string_view to) {
    const std::string bytes = must(saveBytes(match));
    ZipReader zip(bytes);
    std::vector<PackedFile> files;
    for (const std::string& name : zip.names()) {
        files.push_back({name, name == entry ? edited(zip.read(name), from, to) : zip.read(name)});
    }
    return zipOf(files);
}

TEST(Save, HoldsTheWholeMatchAtEveryPoint) {
    ai::Match match = newMatch(0xfedc'ba98'7654'3210);
    match.noteRevealed();
    match.setDestination(match.state().units()[0].id, hex::Hex{6, 0});
    Random random(1);
    int plans = 0;
    for (int orders = 0; orders < 60; ++orders) {
        const std::string bytes = must(saveBytes(match));
        const ai::Match loaded = must(parseSave(bytes));
        ASSERT_EQ(loaded.state().hash(), match.state().hash());
        ASSERT_EQ(loaded.plan(), match.plan());
        ASSERT_EQ(loaded.seats(), match.seats());
        ASSERT_EQ(loaded.seed(), match.seed());
        ASSERT_EQ(loaded.destinations(), match.destinations());
        ASSERT_EQ(loaded.game().canUndo(), match.game().canUndo());
        ASSERT_TRUE(loaded.revealed());
        for (int i = 0; i < match.game().orderCount(); ++i) {
            const ai::Decision* decision = match.decisionAt(i);
            ASSERT_EQ(loaded.decisionAt(i) != nullptr, decision != nullptr);
            ASSERT_TRUE(decision == nullptr || *loaded.decisionAt(i) == *decision);
        }
        ASSERT_EQ(must(saveBytes(loaded)), bytes);
        plans += match.plan().empty() ? 0 : 1;
        playAnyOrder(match, random);
    }
    EXPECT_GT(plans, 0);
}

TEST(Save, CarriesItsOwnRules) {
    rules::Ruleset rich = standardRules();
    rich.income = 4321;
    const ai::Match match(must(rules::Game::start(must(parseMap(fullMap)), rich)), {"a", "b"}, 1);
    const Scratch scratch;
    must(writeSave(scratch / "a.hexsave", match));
    EXPECT_EQ(must(openMatch(scratch / "a.hexsave", standardRules())).state().rules(), rich);
    EXPECT_EQ(must(readMap(scratch / "a.hexsave")), must(parseMap(fullMap)));
    EXPECT_EQ(must(peekSave(scratch / "a.hexsave")).seats, match.seats());
}

TEST(Save, KeepsEveryReasonOfALongGameAndBoundsTheCandidates) {
    ai::Match match = newMatch();
    const rules::Order end = rules::Order::end();
    for (int i = 0; i < 5001; ++i) {
        must(match.play({{.order = end, .why = phrase("Rests."), .candidates = {{end}, {end}}}}));
    }
    const ai::Match loaded = must(parseSave(must(saveBytes(match))));
    EXPECT_EQ(loaded.decisionAt(0)->why.text(), "Rests.");
    EXPECT_EQ(loaded.decisionAt(0)->candidates.size(), 1U);
    EXPECT_EQ(loaded.decisionAt(1)->candidates.size(), 2U);
}

TEST(Save, RefusesAnEdit) {
    const ai::Match match = playedMatch(40);
    const auto errorAfterEdit = [&](const char* entry, const char* from, const char* to) {
        return errorOf(parseSave(resaved(match, entry, from, to)));
    };
    EXPECT_EQ(errorAfterEdit("state.json", "{", "{ \n"), "(no error)");
    EXPECT_THAT(errorAfterEdit("state.json", "\"hp\":", "\"hp\":9"), HasSubstr("'units' differs"));
    EXPECT_THAT(errorAfterEdit("map.hexmap", "9000", "90000"), HasSubstr("'funds' differs"));
    EXPECT_THAT(errorAfterEdit("orders.jsonl", "\"events\":\"", "\"events\":\"gift; "),
                HasSubstr("Order 1 cannot be played as recorded. The save has 'gift'"));
    EXPECT_THAT(errorAfterEdit("orders.jsonl", "\"unit\":", "\"unit\":77"), HasSubstr("Order "));
    EXPECT_THAT(errorAfterEdit("orders.jsonl", "[8,0],\"3\"", "[8,0],\"0\""), HasSubstr("damaged"));
    EXPECT_THAT(errorAfterEdit("manifest.json", "\"human\",", ""), HasSubstr("1 seats for 2"));
    EXPECT_THAT(errorAfterEdit("manifest.json", "\"format\":1", "\"format\":7"),
                HasSubstr("newer version of Hexmarch: its format is 7"));
}

TEST(Save, ADamagedFileIsRefusedOrIsTheSameGame) {
    const std::string bytes = must(saveBytes(playedMatch(10)));
    for (std::size_t i = 0; i < bytes.size(); i += 37) {
        EXPECT_FALSE(parseSave(bytes.substr(0, i)));
        std::string flipped = bytes;
        flipped[i] ^= 0x10;
        if (const Result<ai::Match> match = parseSave(flipped)) {
            EXPECT_EQ(must(saveBytes(*match)), bytes) << i;
        }
    }
}

} // namespace
} // namespace hexmarch::io
