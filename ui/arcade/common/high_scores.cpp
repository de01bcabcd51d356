#include "ui/arcade/common/high_scores.hpp"

#include "core/io/text/toml.hpp"
#include "core/io/text/toml_writer.hpp"
#include "ui/arcade/common/keepsake.hpp"

#include <QDir>
#include <QLockFile>

#include <algorithm>
#include <set>

namespace hexmarch::arcade {
namespace {

constexpr int placesInTable = 10;

io::Path scoresFile() {
    return arcadeFile("scores.toml");
}

Result<std::vector<HighScore>> readScores() {
    return io::attempt([] {
        std::vector<HighScore> scores;
        const io::Field top = io::Field::parse(io::orRefuse(io::readFile(scoresFile())));
        for (const io::Field& entry : top.listAt("scores")) {
            const auto text = [&](const char* key) {
                return QString::fromStdString(entry.at(key).text());
            };
            scores.push_back({text("table"), entry.at("points").integer(0, INT_MAX),
                              entry.at("extra").integer(0, INT_MAX), text("game"),
                              QDate::fromString(text("date"), Qt::ISODate)});
        }
        return scores;
    });
}

Result<> writeScores(const std::vector<HighScore>& scores) {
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
    return io::writeFile(scoresFile(), io::TomlTable().list("scores", entries, 1).lines());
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

std::vector<HighScore> highScores(const QString& tables) {
    auto scores = topTens(readScores().value_or(std::vector<HighScore>{}));
    std::erase_if(scores, [&](const HighScore& score) { return !score.table.startsWith(tables); });
    return scores;
}

int bestScore(const QString& tables) {
    const auto scores = highScores(tables);
    return scores.empty() ? 0 : scores.front().points;
}

Result<int> recordScore(const HighScore& score) {
    if (score.points == 0) {
        return 0;
    }
    QDir().mkpath(io::toQString(scoresFile().parent_path()));
    QLockFile lock(io::toQString(scoresFile()) + ".lock");
    if (!lock.tryLock(2000)) {
        return failure(
            phrase("The score was not saved: %1 cannot be locked.").with(scoresFile().string()));
    }
    auto stored = readScores();
    if (!stored) {
        setAside(scoresFile());
        stored.emplace();
    }
    stored->push_back(score);
    const auto scores = topTens(std::move(*stored));
    int place = 0;
    for (const HighScore& other : scores) {
        place += other.table == score.table ? 1 : 0;
        if (other.table == score.table && other.game == score.game) {
            return writeScores(scores).map([place] { return place; });
        }
    }
    return 0;
}

} // namespace hexmarch::arcade
