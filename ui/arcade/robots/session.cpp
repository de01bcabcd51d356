#include "ui/arcade/robots/session.hpp"

#include "core/io/text/text.hpp"
#include "core/io/text/toml.hpp"
#include "core/io/text/toml_writer.hpp"
#include "ui/arcade/common/keepsake.hpp"
#include "ui/kit/text.hpp"

#include <QStringList>

namespace hexmarch::arcade::robots {
namespace {

constexpr std::array<std::pair<const char*, bool Variants::*>, 3> variantKeys{
    {{"fast_robots", &Variants::fastRobots},
     {"pushable_scrap", &Variants::pushableScrap},
     {"safe_teleports", &Variants::safeTeleports}}};
constexpr int highestLevel = 100'000;
constexpr int highestScore = 1'000'000'000;

/// TOML's integers are signed, so these 64 bits are kept as text.
std::uint64_t bitsIn(const io::Field& field) {
    return QString::fromStdString(field.text()).toULongLong();
}

} // namespace

Session Session::start(const Rules& rules, std::uint64_t seed) {
    return {Game::start(rules, seed), seed};
}

HighScore Session::highScore() const {
    QStringList table{"robots", helped ? "helped" : "own", QString::fromUtf8(game.rules.name)};
    for (const auto& [key, variant] : variantKeys) {
        if (game.rules.variants.*variant) {
            table << key;
        }
    }
    return {table.join(' '), game.score, game.level, QString::number(seed)};
}

QString titleOfTable(const QString& table) {
    const QStringList words = table.split(' ');
    Phrase title = words.contains("bsd") ? phrase("BSD") : phrase("Classic");
    for (const auto& [word, feature] : {std::pair("fast_robots", phrase("Fast robots")),
                                        std::pair("pushable_scrap", phrase("Pushable scrap")),
                                        std::pair("safe_teleports", phrase("Safe teleports")),
                                        std::pair("helped", phrase("With the autopilot's help"))}) {
        if (words.contains(word)) {
            title = verbatim("%1 · %2").with(title, feature);
        }
    }
    return kit::text(title);
}

std::string toText(const Session& session) {
    const Game& game = session.game;
    io::TomlTable table;
    table.put("format", Keepsake::format).put("rules", std::string(game.rules.name));
    for (const auto& [key, variant] : variantKeys) {
        table.put(key, game.rules.variants.*variant);
    }
    return table.put("seed", std::to_string(session.seed))
        .put("random", std::to_string(game.random.state()))
        .put("begun", session.begun)
        .put("helped", session.helped)
        .put("level", game.level)
        .put("score", game.score)
        .put("teleports_in_hand", game.safeTeleports)
        .raw("field", "'''\n" + toText(game.field) + "'''")
        .lines();
}

Result<Session> parseSession(std::string_view text) {
    return io::attempt([text] {
        const io::Field top = io::Field::parse(text);
        top.requireFormat(Keepsake::format);
        Game game{.rules = ruleSets[top.at("rules").choice(io::namesOf(ruleSets))],
                  .random = Random(bitsIn(top.at("random"))),
                  .field = io::orRefuse(parseField(top.at("field").text())),
                  .level = top.at("level").integer(1, highestLevel),
                  .score = top.at("score").integer(0, highestScore),
                  .safeTeleports = top.at("teleports_in_hand").integer(0, highestLevel)};
        for (const auto& [key, variant] : variantKeys) {
            game.rules.variants.*variant = top.at(key).boolean();
        }
        if (game.field.width != game.rules.width || game.field.height != game.rules.height) {
            top.at("field").refuse(phrase("The field is not the size that its rules give."));
        }
        game.field.pushable = game.rules.variants.pushableScrap;
        return Session{game, bitsIn(top.at("seed")), top.at("begun").boolean(),
                       top.at("helped").boolean()};
    });
}

} // namespace hexmarch::arcade::robots
