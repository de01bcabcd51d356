#pragma once

#include "core/mapping/generate.hpp"

#include <QPointer>
#include <QToolBar>

class QComboBox;
class QMenu;

namespace hexmarch::kit {
class Binding;
}

namespace hexmarch::editor {

class Canvas;
class Desk;
class EditorScreen;
class Inspector;
class Palette;
class Toolbox;

/// The bar along the top: the editor's menus and tools, and the keys for them.
class CommandBar : public QToolBar {
    Q_OBJECT

public:
    CommandBar(EditorScreen& screen, Toolbox& toolbox, Palette& palette, Inspector& inspector,
               QWidget* playtest);

    void setCanvas(Canvas* canvas);

private:
    QAction* command(const kit::Binding& key, const QString& icon, std::function<void()> run);
    QMenu* menu(const QString& title);
    void addFileMenu();
    void addEditMenu();
    void addMapMenu(Inspector& inspector);
    void addViewMenu(Inspector& inspector);
    void addTools();
    void addSymmetry();
    void bindPaletteAndCursor(Palette& palette);

    void newMap(bool generated);
    void copy();
    void chooseSymmetry(int index);
    void refresh();

    EditorScreen& screen_;
    Desk& desk_;
    Toolbox& toolbox_;
    QPointer<Canvas> canvas_;
    /// The next new map starts from the last one's options.
    mapping::Recipe recipe_;
    QAction* save_ = nullptr;
    QAction* undo_ = nullptr;
    QAction* redo_ = nullptr;
    QAction* paste_ = nullptr;
    QList<QAction*> needSelection_;
    QComboBox* symmetry_ = nullptr;
};

} // namespace hexmarch::editor
