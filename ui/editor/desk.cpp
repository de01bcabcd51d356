#include "ui/editor/desk.hpp"

#include "core/io/folders.hpp"
#include "core/io/pack_file.hpp"
#include "core/mapping/generate.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/dialogs/file_dialogs.hpp"
#include "ui/editor/dialogs/import_dialog.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QDir>
#include <QSettings>
#include <QTabBar>

namespace hexmarch::editor {
namespace {

constexpr auto recentKey = "editor/recent";

void noteRecent(const QString& path) {
    QStringList paths = Desk::recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, 10));
}

/// A map that came with the game is edited as a copy.
bool isOwnFile(const QString& path) {
    const QString installed = QDir(io::toQString(io::installedMapsFolder())).canonicalPath();
    return io::kindOf(io::toPath(path)) == io::FileKind::Hexmap &&
           (installed.isEmpty() ||
            !QFileInfo(path).canonicalFilePath().startsWith(installed + '/'));
}

} // namespace

Desk::Desk(const rules::Ruleset& rules, Toolbox& toolbox, QWidget* parent)
    : QTabWidget(parent), rules_(rules), toolbox_(toolbox) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    tabBar()->setFocusPolicy(Qt::NoFocus);
    tabBar()->setAccessibleName(tr("Open maps"));
    for (Recovery::Orphan& orphan : Recovery::orphans()) {
        addCanvas(std::move(orphan.map), orphan.path, std::move(orphan.claim))
            .document()
            .history()
            .resetClean();
    }
    if (count() == 0) {
        addBlank();
    } else {
        QTimer::singleShot(0, this, [this] {
            kit::toast(this, tr("Work that was not saved last time has been recovered."));
        });
    }
    connect(this, &QTabWidget::tabCloseRequested, this, &Desk::closeMap);
    connect(this, &QTabWidget::currentChanged, this, [this](int index) {
        if (index >= 0) {
            emit turned();
        }
    });
}

Canvas& Desk::canvas() const {
    return *static_cast<Canvas*>(currentWidget());
}

Document& Desk::document() const {
    return canvas().document();
}

std::vector<Canvas*> Desk::canvases() const {
    std::vector<Canvas*> all(count());
    for (int index = 0; index < count(); ++index) {
        all[index] = static_cast<Canvas*>(widget(index));
    }
    return all;
}

Canvas& Desk::add(rules::Map map, bool saved, const QString& path) {
    Document& front = document();
    const bool spare = count() == 1 && front.history().count() == 0 && !front.modified() &&
                       front.map().name.empty() && front.path().isEmpty();
    Canvas& added = addCanvas(std::move(map), path);
    if (!saved) {
        added.document().history().resetClean();
    }
    if (spare) {
        closeMap(0);
    }
    return added;
}

void Desk::open(const QString& name) {
    const QString path = QFileInfo(name).absoluteFilePath();
    if (io::kindOf(io::toPath(path)) == io::FileKind::Pack) {
        openPack(path);
        return;
    }
    const auto show = [this, path](Result<io::MapFile> file) {
        const std::vector<Canvas*> all = canvases();
        const auto already = std::ranges::find_if(all, [&](Canvas* other) {
            return !other->document().path().isEmpty() &&
                   QFileInfo(other->document().path()) == QFileInfo(path);
        });
        if (already != all.end()) {
            setCurrentWidget(*already);
        } else if (!file) {
            kit::showError(this, tr("The map cannot be opened"), kit::text(file.error()));
        } else if (file->report.empty() && file->unnamedTiles.empty()) {
            add(std::move(file->map), true, isOwnFile(path) ? path : QString());
            noteRecent(path);
        } else {
            auto* dialog = new ImportDialog(io::toPath(path), *file, rules_, this);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QDialog::accepted, this, [this, dialog, path] {
                add(dialog->map(), false);
                noteRecent(path);
            });
            dialog->open();
        }
    };
    kit::Job::run(
        this, [path](const kit::Job::Control&) { return io::importMap(io::toPath(path)); }, show)
        ->showProgress(this, tr("Opening %1…").arg(QFileInfo(path).fileName()));
}

void Desk::openPack(const QString& path) {
    const auto install = [path, parent = io::userMapsFolder()](const kit::Job::Control&) {
        return io::readPack(io::toPath(path)).and_then([&](const io::Pack& pack) {
            return io::installPack(pack, parent);
        });
    };
    const auto show = [this](const Result<io::Path>& folder) {
        if (!folder) {
            kit::showError(this, tr("The pack cannot be opened"), kit::text(folder.error()));
            return;
        }
        constexpr std::size_t mostTabs = 8;
        const std::vector<io::Path> maps = io::mapsIn(*folder);
        for (const io::Path& map : std::span(maps).first(std::min(mostTabs, maps.size()))) {
            open(io::toQString(map));
            emit saved(io::toQString(map));
        }
        kit::toast(this, tr("Maps added to your own: %1.").arg(maps.size()));
    };
    kit::Job::run(this, install, show)
        ->showProgress(this, tr("Opening %1…").arg(QFileInfo(path).fileName()));
}

void Desk::askToOpen() {
    askForMaps(this, [this](const QString& path) { open(path); });
}

bool Desk::save() {
    if (!document().path().isEmpty()) {
        return write(document().path());
    }
    const std::optional<Filing> filing = askForName(this, document().map().name);
    if (!filing) {
        return false;
    }
    rules::Map named = document().map();
    named.name = filing->name.toStdString();
    document().replace(tr("Name the map"), std::move(named));
    return filing->path.isEmpty() ? saveAs() : write(filing->path);
}

bool Desk::saveAs() {
    const QString folder = document().path().isEmpty() ? io::toQString(io::userMapsFolder())
                                                       : QFileInfo(document().path()).path();
    const QString path = kit::askWhereToWrite(this, tr("Save the map as"), folder,
                                              fileFor(document(), tr("Hexmarch maps"), "hexmap"));
    if (!path.isEmpty() && document().map().name.empty()) {
        rules::Map named = document().map();
        named.name = QFileInfo(path).completeBaseName().toStdString();
        document().replace(tr("Name the map"), std::move(named));
    }
    return !path.isEmpty() && write(path);
}

bool Desk::closeMap(int index) {
    Canvas* closing = canvases()[index];
    if (!settle(*closing)) {
        return false;
    }
    closing->document().findChild<Recovery*>()->discard();
    if (count() == 1) {
        addBlank();
    }
    removeTab(indexOf(closing));
    delete closing;
    return true;
}

bool Desk::mayClose() {
    const std::vector<Canvas*> all = canvases();
    if (!std::ranges::all_of(all, [this](Canvas* each) { return settle(*each); })) {
        return false;
    }
    for (Canvas* each : all) {
        each->document().findChild<Recovery*>()->discard();
    }
    return true;
}

QStringList Desk::recentFiles() {
    QStringList paths = QSettings().value(recentKey).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

Canvas& Desk::addCanvas(rules::Map map, const QString& path, Recovery::Claim claim) {
    auto* added = new Canvas(std::move(map), rules_, toolbox_);
    Document& opened = added->document();
    opened.setPath(path);
    connect(new Recovery(&opened, std::move(claim)), &Recovery::failed, this,
            [this](const QString& cause) {
                kit::toast(this, tr("No recovery copy can be kept. %1").arg(cause));
            });
    connect(&opened, &Document::statusChanged, this, [this, added] { retitle(*added); });
    setCurrentIndex(addTab(added, {}));
    retitle(*added);
    return *added;
}

void Desk::addBlank() {
    addCanvas(*mapping::blankMap({}), {});
}

bool Desk::settle(Canvas& asked) {
    asked.document().finishStroke();
    if (!asked.document().modified()) {
        return true;
    }
    setCurrentWidget(&asked);
    const int answer = kit::ask(this, tr("Save “%1”?").arg(asked.document().title()),
                                tr("It has changes that are not saved."),
                                {tr("Save"), tr("Don't save"), tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

bool Desk::write(const QString& path) {
    document().finishStroke();
    if (const Result<> written = io::writeMap(io::toPath(path), document().map()); !written) {
        kit::showError(this, tr("The map was not saved"), kit::text(written.error()));
        return false;
    }
    document().setPath(path);
    document().history().setClean();
    noteRecent(path);
    kit::toast(this, tr("Saved as %1").arg(QFileInfo(path).fileName()));
    emit saved(path);
    return true;
}

void Desk::retitle(Canvas& titled) {
    const Document& shown = titled.document();
    const QString title = fontMetrics().elidedText(shown.title(), Qt::ElideRight, kit::scaled(180));
    setTabText(indexOf(&titled), kit::plainCaption(title) + (shown.modified() ? " •" : ""));
    setTabToolTip(indexOf(&titled),
                  kit::plainTip(shown.path().isEmpty() ? shown.title() : shown.path()));
}

} // namespace hexmarch::editor
