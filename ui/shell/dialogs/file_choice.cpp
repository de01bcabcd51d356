#include "ui/shell/dialogs/file_choice.hpp"

#include "core/io/folders.hpp"
#include "core/io/map_file.hpp"

#include <QCoreApplication>
#include <QFileDialog>
#include <QSettings>

namespace hexmarch::shell {
namespace {

class FileChoice {
    Q_DECLARE_TR_FUNCTIONS(FileChoice)

public:
    static QString game(QWidget* parent) {
        const QString saves = patterns({io::FileKind::Save});
        const QString packs = patterns({io::FileKind::Pack}) + " campaign.toml";
        return choose(parent, "game", tr("Open a file"), io::savesFolder(),
                      {tr("All that Hexmarch opens (%1)").arg(saves + " " + maps() + " " + packs),
                       tr("Saves and replays (%1)").arg(saves), tr("Maps (%1)").arg(maps()),
                       tr("Packs and campaigns (%1)").arg(packs)});
    }
    static QString map(QWidget* parent) {
        return choose(parent, "map", tr("Open a map"), io::userMapsFolder(),
                      {tr("Maps (%1)").arg(maps())});
    }
    static QString rules(QWidget* parent) {
        return choose(parent, "rules", tr("Choose a rules file"), io::userFolder(),
                      {tr("Rules (%1)").arg("*.toml")});
    }

private:
    static QString patterns(std::initializer_list<io::FileKind> kinds) {
        QStringList all;
        for (const io::FileKind kind : kinds) {
            all << QString::fromStdString(io::patternsOf(kind));
        }
        return all.join(' ');
    }
    static QString maps() {
        return patterns({io::FileKind::Hexmap, io::FileKind::Wesnoth, io::FileKind::Tiled});
    }
    /// Starts where the last file of this `purpose` was found.
    static QString choose(QWidget* parent, const QString& purpose, const QString& title,
                          const io::Path& usualFolder, QStringList filters) {
        const QString key = "folders/" + purpose;
        filters << tr("All files (*)");
        QString path = QFileDialog::getOpenFileName(
            parent, title, QSettings().value(key, io::toQString(usualFolder)).toString(),
            filters.join(";;"));
        if (!path.isEmpty()) {
            QSettings().setValue(key, QFileInfo(path).absolutePath());
        }
        return path;
    }
};

} // namespace

QString chooseGameFile(QWidget* parent) {
    return FileChoice::game(parent);
}

QString chooseMapFile(QWidget* parent) {
    return FileChoice::map(parent);
}

QString chooseRulesFile(QWidget* parent) {
    return FileChoice::rules(parent);
}

} // namespace hexmarch::shell
