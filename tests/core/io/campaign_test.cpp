#include "core/io/campaign/progress.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>

namespace hexmarch::io {
namespace {

class CampaignFolder : public testing::Test {
protected:
    CampaignFolder() {
        for (const char* name : {"one.hexmap", "two.hexmap"}) {
            folder.write(name, R"(format = 1
name = "Duel"
terrain = "= = = ="
[[players]]
units = [{ type = "tank", at = [0, 0] }]
[[players]]
units = [{ type = "infantry", at = [1, 0], hp = 10 }]
)");
        }
    }

    [[nodiscard]] Result<Campaign> read(const std::string& missions) const {
        return readCampaign(folder.write("campaign.toml", "name = 'Test'\n" + missions));
    }

    fixtures::Scratch folder;
    const std::string first = "[[missions]]\nmap = 'one.hexmap'\n";
    const std::string second = "[[missions]]\nmap = 'two.hexmap'\n";
};

TEST_F(CampaignFolder, NeedsOnlyANameAndMaps) {
    const Campaign campaign = fixtures::must(read(first + second));
    ASSERT_EQ(campaign.missions.size(), 2U);
    EXPECT_THAT(campaign.missions[0].seats, testing::ElementsAre("human", "captain"));
    EXPECT_NE(campaign.missions[0].at, campaign.missions[1].at);
    EXPECT_TRUE(campaign.terrain.contains(campaign.missions[1].at));
}

TEST_F(CampaignFolder, EachFaultNamesItsLineAndCause) {
    const std::vector<std::array<std::string, 3>> faults{
        {"missions = []", "line 2", "from 1 to 200"},
        {first + "breifing = []", "line 4", "briefing"},
        {first + first, "line 5", "already has"},
        {"[[missions]]\nmap = '../one.hexmap'", "line 3", "inside"},
        {"[[missions]]\nmap = '/one.hexmap'", "line 3", "inside"},
        {"[[missions]]\nmap = 'three.hexmap'", "line 3", "three.hexmap"},
        {first + "seats = ['human', 'exec:bot']", "line 4", "never a program"},
        {first + "seats = ['human', 'human']", "line 4", "exactly one"},
        {first + "seats = ['human']", "line 4", "2 seats"},
        {first + "seats = ['human', 'captian']", "line 4", "captain"},
        {first + "lessons = [{ do = 'fly', text = 'x' }]", "line 4", "fly"},
        {first + "lessons = [{ do = 'end', at = [9, 9], text = 'x' }]", "line 4", "off the"},
        {first + "hints = [{ at = [4, 0], text = 'x' }]", "line 4", "off the"},
        {"terrain = '. .'\n" + first + "at = [5, 0]", "line 5", "off the"},
        {"terrain = '''\n. .\n. ?\n'''\n" + first + "at = [0, 0]", "line 4", "?"}};
    for (const auto& [text, line, cause] : faults) {
        EXPECT_THAT(
            fixtures::errorOf(read(text)),
            testing::AllOf(testing::HasSubstr("campaign.toml: " + line), testing::HasSubstr(cause)))
            << text;
    }
}

TEST_F(CampaignFolder, AMedalCountsDaysAndHints) {
    const Mission mission =
        fixtures::must(read(first + "gold = { days = 1, hints = 0 }\nsilver = { days = 2 }"))
            .missions[0];
    const auto medalAfter = [&](int daysWaited, int hints) {
        ai::Match match = fixtures::must(mission.start(standardRules()));
        for (int turn = 0; turn < 2 * daysWaited; ++turn) {
            fixtures::must(match.play(rules::Order::end()));
        }
        EXPECT_EQ(mission.medalFor(match.game(), hints), Medal::None);
        fixtures::must(match.play(rules::Order::attack(1, {0, 0}, {1, 0})));
        EXPECT_EQ(lossesOf(match.game(), 0), 0);
        EXPECT_EQ(lossesOf(match.game(), 1), 1);
        return mission.medalFor(match.game(), hints);
    };
    EXPECT_EQ(medalAfter(0, 0), Medal::Gold);
    EXPECT_EQ(medalAfter(0, 1), Medal::Silver);
    EXPECT_EQ(medalAfter(1, 0), Medal::Silver);
    EXPECT_EQ(medalAfter(2, 0), Medal::Bronze);
}

TEST_F(CampaignFolder, ProgressKeepsTheBestMedalAndOpensTheNextMission) {
    const Campaign campaign = fixtures::must(read(first + second));
    const Path file = folder / "progress.toml";
    EXPECT_FALSE(fixtures::must(readProgress(file)).isOpen(campaign, 1));
    for (const Medal medal : {Medal::Bronze, Medal::Gold, Medal::Silver}) {
        fixtures::must(recordMedal(file, campaign.missions[0], medal));
    }
    const Progress progress = fixtures::must(readProgress(file));
    EXPECT_EQ(progress.medalOf(campaign.missions[0]), Medal::Gold);
    EXPECT_TRUE(progress.isOpen(campaign, 1));
}

TEST_F(CampaignFolder, DamagedProgressIsSetAsideAndNeverWrittenOver) {
    const Mission mission = fixtures::must(read(first)).missions[0];
    const Path file = folder.write("progress.toml", "won = [");
    EXPECT_THAT(fixtures::errorOf(readProgress(file)), testing::HasSubstr("progress.toml"));
    fixtures::must(recordMedal(file, mission, Medal::Silver));
    EXPECT_EQ(fixtures::must(readProgress(file)).medalOf(mission), Medal::Silver);
    EXPECT_EQ(fixtures::must(readFile(folder / "progress.toml.unreadable")), "won = [");
}

} // namespace
} // namespace hexmarch::io
