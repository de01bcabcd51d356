#include "core/io/json.hpp"
#include "tests/core/io/fixtures.hpp"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace hexmarch::io {
namespace {

using namespace fixtures;
using testing::HasSubstr;

Result<rules::Order> orderIn(std::string_view text) {
    return parseJson(text).and_then(
        [](const Json& json) { return orderFromJson(json, standardRules()); });
}

TEST(OrderJson, GoesBothWays) {
    for (const char* text : {R"({"do":"wait","path":[[3,2],[4,2]],"to":[4,2],"unit":7})",
                             R"({"do":"capture","to":[4,2],"unit":7})",
                             R"({"do":"attack","target":[5,2],"to":[4,2],"unit":7})",
                             R"({"cargo":3,"do":"unload","target":[5,2],"to":[4,2],"unit":9})",
                             R"({"at":[1,0],"do":"build","type":"tank"})", R"({"do":"end"})"}) {
        EXPECT_EQ(jsonText(toJson(must(orderIn(text)), standardRules())), text);
    }
    EXPECT_EQ(must(orderIn(R"({"do":"attack","unit":7.0,"to":[4,2],"target":[5,2],"damage":9})")),
              rules::Order::attack(7, {4, 2}, {5, 2}));
}

TEST(OrderJson, SaysWhatIsWrong) {
    for (const auto& [text, cause] : std::vector<std::pair<std::string, std::string>>{
             {"[]", "must be a JSON object"},
             {R"({"do":"atack"})", "Did you mean 'attack'?"},
             {R"({"do":"wait","to":[1,1]})", "'unit' is missing"},
             {R"({"do":"wait","unit":4294967303,"to":[1,1]})", "'unit' must be"},
             {R"({"do":"wait","unit":true,"to":[1,1]})", "'unit' must be"},
             {R"({"do":"wait","unit":7,"to":[1.5,1]})", "'to' must be"},
             {R"({"do":"wait","unit":7,"to":[1,1,1]})", "[column, row]"},
             {R"({"do":"build","at":[1,1],"type":"tanks"})", "Did you mean 'tank'?"},
             {R"({"do":1e999})", "not valid JSON"},
             {repeated("[", 99'999), "64 levels"}}) {
        EXPECT_THAT(errorOf(orderIn(text)), HasSubstr(cause));
    }
}

TEST(ViewJson, TellsNothingOfWhatIsHidden) {
    const auto seenByRed = [](const std::string& blue) {
        const rules::Map map = must(parseMap(R"(
            fog = true
            terrain = "...................."
            [[players]]
            units = [{ type = "recon", at = [0, 0] }]
            [[players]]
            )" + blue));
        return Json::parse(positionText(must(rules::Game::start(map, standardRules())).view(0)));
    };
    const Json view =
        seenByRed("units = [{type = 'tank', at = [1, 0]}, {type = 'truck', at = [2, 0]}]");
    EXPECT_EQ(view, seenByRed("funds = 500\nunits = [{type = 'tank', at = [19, 0]},"
                              "{type = 'truck', at = [2, 0], cargo = [{type = 'infantry'}]},"
                              "{type = 'tank', at = [1, 0]}]"));
    EXPECT_EQ(view["funds"], Json::parse("[0, null]"));
    EXPECT_EQ(view["units"].size(), 3U);
}

TEST(ViewJson, ANameStaysText) {
    rules::Map map = must(parseMap(fullMap));
    for (const std::string name : {"", "a,", "\"},\\", "two\nlines", "渡し場"}) {
        map.name = name;
        const rules::Game game = must(rules::Game::start(map, standardRules()));
        EXPECT_EQ(Json::parse(positionText(game.state()))["name"], name);
    }
}

TEST(ViewJson, EveryLegalOrderIsAcceptedAsItWasSent) {
    const ai::Match match = playedMatch(3);
    const Json legal = Json::parse(legalOrdersText(match.game().view(match.state().toMove())));
    ASSERT_FALSE(legal.empty());
    for (const Json& json : legal) {
        EXPECT_TRUE(rules::check(match.state(), must(orderFromJson(json, standardRules()))))
            << json;
        EXPECT_EQ(json.contains("counter"), json["do"] == "attack");
    }
}

} // namespace
} // namespace hexmarch::io
