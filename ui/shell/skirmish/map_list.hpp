#pragma once

#include "core/io/file.hpp"

#include <QListWidget>
#include <QPointer>

namespace hexmarch::kit {
class Job;
}

namespace hexmarch::shell {

/// "Random map", the game's maps and the player's, each with a thumbnail and its description.
/// The files are read on another thread, and the rows fill in as they come.
class MapList : public QListWidget {
    Q_OBJECT

public:
    MapList();

    /// Lists the map folders again, and rereads the files that have changed.
    void refresh();
    /// Selects a map, adding a row for it if it is not listed. Empty is the random map.
    void select(const QString& path);
    /// Empty for the random map.
    [[nodiscard]] QString currentPath() const;
    /// Shows only the maps that have these words in their name or description.
    void filter(const QString& words);

private:
    struct Summary;

    QListWidgetItem* rowFor(const QString& path, int position);
    void readRows();
    static Summary summarise(const QString& path, QSize thumbnail);

    QHash<QString, QListWidgetItem*> rows_;
    QPointer<kit::Job> reading_;
};

/// Lists a map that was saved outside the player's own folder too, for as long as it is there.
void rememberMap(const QString& path);

/// The game's own skirmish maps, in the order in which they are offered.
std::vector<io::Path> skirmishMaps();

} // namespace hexmarch::shell
