#include "ui/arcade/common/high_scores.hpp"

#include "core/io/parse_file.hpp"
#include "core/io/records.hpp"
#include "core/io/text/toml_writer.hpp"
#include "ui/arcade/common/keepsake.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace hexmarch::arcade {
namespace {

constexpr int placesInTable = 10;
constexpr int scoresFormat = 1;

io::Path scoresFile() {
    return arcadeFile("scores.toml");
}

std::vector<HighScore> scoresIn(const io::Field& top) {
    std::vector<HighScore> scores;
    for (const io::Field& entry : top.listAt("scores")) {
        const auto text = [&](const char* key) {
            return QString::fromStdString(entry.at(key).text());
        };
        scores.push_back({text("table"), entry.at("points").integer(0, INT_MAX),
                          entry.at("extra").integer(0, INT_MAX), text("game"),
                          QDate::fromString(text("date"), Qt::ISODate)});
    }
    return scores;
}

std::string textOfScores(const std::vector<HighScore>& scores) {
    std::vector<std::string> entries;
    entries.reserve(scores.size());
    for (const HighScore& score : scores) {
        entries.push_back(io::TomlTable()
                              .put("table", score.table.toStdString())
                              .put("points", score.points)
                              .put("extra", score.extra)
                              .put("game", score.game.toStdString())
                              .put("date", score.date.toString(Qt::ISODate).toStdString())
                              .braced());
    }
    return io::TomlTable().put("format", scoresFormat).list("scores", entries, 1).lines();
}

std::vector<HighScore> topTens(std::vector<HighScore> scores) {
    std::ranges::stable_sort(scores, std::greater{}, [](const HighScore& each) {
        return std::pair(each.points, each.extra);
    });
    std::map<QString, std::set<QString>> games;
    std::vector<HighScore> kept;
    for (const HighScore& score : scores) {
        std::set<QString>& listed = games[score.table];
        if (listed.size() < placesInTable && listed.insert(score.game).second) {
            kept.push_back(score);
        }
    }
    return kept;
}

} // namespace

Result<std::vector<HighScore>> highScores(const QString& tables) {
    if (std::error_code unknown; !std::filesystem::exists(scoresFile(), unknown)) {
        return {};
    }
    return io::readToml(scoresFile(), [&](const io::Field& top) {
        top.requireFormat(scoresFormat);
        std::vector<HighScore> scores = topTens(scoresIn(top));
        std::erase_if(scores,
                      [&](const HighScore& score) { return !score.table.startsWith(tables); });
        return scores;
    });
}

int bestScore(const QString& tables) {
    const auto scores = highScores(tables);
    return scores && !scores->empty() ? scores->front().points : 0;
}

Result<int> recordScore(const HighScore& score) {
    if (score.points == 0) {
        return 0;
    }
    std::vector<HighScore> scores;
    const auto add = [&](const io::Field& top) {
        scores = scoresIn(top);
        scores.push_back(score);
        scores = topTens(std::move(scores));
        return textOfScores(scores);
    };
    return io::reviseRecords(scoresFile(), scoresFormat, add).map([&] {
        std::erase_if(scores, [&](const HighScore& other) { return other.table != score.table; });
        const auto found = std::ranges::find(scores, score.game, &HighScore::game);
        return found == scores.end() ? 0 : static_cast<int>(found - scores.begin()) + 1;
    });
}

} // namespace hexmarch::arcade
