#pragma once

#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"
#include "ui/editor/document/recovery.hpp"

#include <QTabWidget>

namespace hexmarch::editor {

class Canvas;
class Document;
class Toolbox;

/// The open maps, a tab each, and their way to and from `.hexmap` files. It is never empty.
class Desk : public QTabWidget {
    Q_OBJECT

public:
    /// Opens what a crash left behind, or else a blank map.
    Desk(const rules::Ruleset& rules, Toolbox& toolbox, QWidget* parent = nullptr);

    [[nodiscard]] Canvas& canvas() const;
    [[nodiscard]] Document& document() const;
    [[nodiscard]] std::vector<Canvas*> canvases() const;

    /// Takes the place of a blank map that has not been touched.
    Canvas& add(rules::Map map, bool saved, const QString& path = {});
    /// Reads a map of any kind, or the maps of a pack. A map from elsewhere is shown with its
    /// report first.
    void open(const QString& path);
    void askToOpen();

    /// These give false if the user thinks better of it, or the file cannot be written.
    bool save();
    bool saveAs();
    bool closeMap(int index);
    /// Asks about each map with unsaved work.
    bool mayClose();

    /// The latest first; only those that are still there.
    static QStringList recentFiles();

signals:
    /// Another map is in front.
    void turned();
    void saved(const QString& path);

private:
    Canvas& addCanvas(rules::Map map, const QString& path, Recovery::Claim claim = {});
    void addBlank();
    void openPack(const QString& path);
    /// Saves or throws away unsaved work, as the user says.
    bool settle(Canvas& canvas);
    bool write(const QString& path);
    void retitle(Canvas& canvas);

    const rules::Ruleset& rules_;
    Toolbox& toolbox_;
};

} // namespace hexmarch::editor
