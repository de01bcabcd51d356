#include "ui/editor/command_bar.hpp"

#include "core/mapping/edit/shapes.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/canvas/toolbox.hpp"
#include "ui/editor/desk.hpp"
#include "ui/editor/dialogs/new_map_dialog.hpp"
#include "ui/editor/dialogs/resize_dialog.hpp"
#include "ui/editor/dialogs/settings/settings_dialog.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/editor/exports.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/keys.hpp"
#include "ui/editor/panels/inspector.hpp"
#include "ui/editor/panels/palette.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QActionGroup>
#include <QComboBox>
#include <QDockWidget>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

#include <numeric>

namespace hexmarch::editor {

CommandBar::CommandBar(EditorScreen& screen, Toolbox& toolbox, Palette& palette,
                       Inspector& inspector, QWidget* playtest)
    : screen_(screen), desk_(screen.desk()), toolbox_(toolbox) {
    setObjectName("commands");
    setMovable(false);
    toggleViewAction()->setVisible(false);
    setIconSize(QSize(kit::scaled(20), kit::scaled(20)));
    addAction(kit::icon("back"), tr("Leave the editor"), &screen, &EditorScreen::leave);
    addFileMenu();
    addEditMenu();
    addMapMenu(inspector);
    addViewMenu(inspector);
    addSeparator();
    addActions({save_, undo_, redo_});
    addSeparator();
    addTools();
    addSeparator();
    addSymmetry();
    addAction(inspector.overlayAction());
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(gap);
    addWidget(playtest);
    addAction(kit::icon("help"), tr("Help"), &screen, &EditorScreen::helpRequested);
    bindPaletteAndCursor(palette);
}

void CommandBar::setCanvas(Canvas* canvas) {
    if (canvas_) {
        canvas_->document().disconnect(this);
        canvas_->selector().disconnect(this);
    }
    canvas_ = canvas;
    connect(&canvas->document(), &Document::statusChanged, this, &CommandBar::refresh);
    connect(&canvas->document(), &Document::symmetryChanged, this, &CommandBar::refresh);
    connect(&canvas->selector(), &Selector::changed, this, &CommandBar::refresh);
    refresh();
}

QAction* CommandBar::command(const kit::Binding& key, const QString& icon,
                             std::function<void()> run) {
    QAction* action = key.action(&screen_, icon);
    connect(action, &QAction::triggered, this, std::move(run));
    return action;
}

QMenu* CommandBar::menu(const QString& title) {
    auto* button = new QToolButton;
    button->setText(title);
    button->setAccessibleName(title);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(new QMenu(button));
    addWidget(button);
    return button->menu();
}

void CommandBar::addFileMenu() {
    QMenu* file = menu(tr("File"));
    file->addAction(command(key::newMap, "new", [this] { newMap(false); }));
    file->addAction(command(key::generate, "wand", [this] { newMap(true); }));
    file->addAction(kit::icon("open"), tr("Open or import…"), &desk_, &Desk::askToOpen);
    QMenu* recent = file->addMenu(kit::icon("clock"), tr("Recent"));
    recent->setObjectName("recent");
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : Desk::recentFiles()) {
            recent->addAction(kit::plainCaption(QFileInfo(path).fileName()), this,
                              [this, path] { desk_.open(path); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    file->addSeparator();
    save_ = command(key::save, "save", [this] { desk_.save(); });
    file->addActions({save_, command(key::saveAs, "save-as", [this] { desk_.saveAs(); })});
    file->addSeparator();
    const auto addExport = [&](const QString& icon, const QString& title, void (*run)(Desk&)) {
        file->addAction(kit::icon(icon), title, this, [this, run] { run(desk_); })
            ->setObjectName("editor/" + icon);
    };
    addExport("export", tr("Export for Tiled…"), exportTiled);
    addExport("image", tr("Export a picture…"), exportPicture);
    addExport("pack", tr("Export a pack to share…"), exportPack);
    file->addSeparator();
    file->addAction(command(key::close, "close", [this] { desk_.closeMap(desk_.currentIndex()); }));
    command(key::nextMap, {},
            [this] { desk_.setCurrentIndex((desk_.currentIndex() + 1) % desk_.count()); });
}

void CommandBar::addEditMenu() {
    QMenu* edit = menu(tr("Edit"));
    undo_ = command(key::undo, "undo", [this] { desk_.document().undo(); });
    redo_ = command(key::redo, "redo", [this] { desk_.document().redo(); });
    paste_ = command(key::paste, "paste", [this] {
        toolbox_.set(&Grip::tool, ToolKind::Select);
        canvas_->selector().carry(toolbox_.clipboard);
    });
    needSelection_ = {
        command(key::cut, "cut",
                [this] {
                    copy();
                    canvas_->selector().erase(key::cut.title());
                }),
        command(key::copy, "copy", [this] { copy(); }),
        command(key::erase, "trash", [this] { canvas_->selector().erase(key::erase.title()); }),
        command(key::reflect, "symmetry", [this] {
            desk_.document().edit(key::reflect.title(),
                                  desk_.document().reflect(canvas_->selector().contents()));
        })};
    edit->addActions({undo_, redo_});
    edit->addSeparator();
    edit->addActions(needSelection_);
    edit->insertAction(needSelection_[2], paste_);
    edit->addAction(command(key::selectAll, "select", [this] {
        toolbox_.set(&Grip::tool, ToolKind::Select);
        canvas_->selector().select(mapping::boxBetween(desk_.document().map().shape(), {},
                                                       {rules::maxMapSide, rules::maxMapSide}));
    }));
    edit->addSeparator();
    const auto addTurn = [&](const kit::Binding& key, const QString& icon, mapping::Isometry turn) {
        edit->addAction(
            command(key, icon, [this, &key, turn] { canvas_->reorient(key.title(), turn); }));
    };
    addTurn(key::flipAcross, "flip-h", mapping::flipAcross);
    addTurn(key::flipDown, "flip-v", mapping::flipDown);
    addTurn(key::turnRight, "rotate", mapping::turnRight);
    addTurn(key::turnLeft, "rotate-left", mapping::turnLeft);
    command(key::cancel, {}, [this] { canvas_->cancel(); });
}

void CommandBar::addMapMenu(Inspector& inspector) {
    QMenu* map = menu(tr("Map"));
    map->addAction(command(key::settings, "settings", [this] {
        SettingsDialog dialog(desk_.document().map(), desk_.document().rules(), &screen_);
        if (dialog.exec() == QDialog::Accepted) {
            desk_.document().replace(tr("Map settings"), dialog.map());
        }
    }));
    map->addAction(command(key::resize, "resize", [this] {
        ResizeDialog dialog(desk_.document().map(), desk_.document().rules(), &screen_);
        if (dialog.exec() == QDialog::Accepted) {
            desk_.document().replace(tr("Resize"), dialog.map());
        }
    }));
    map->addAction(inspector.balanceAction());
}

void CommandBar::addViewMenu(Inspector& inspector) {
    QMenu* view = menu(tr("View"));
    view->addAction(kit::icon("zoom-in"), tr("Zoom in"), this, [this] { canvas_->zoomIn(); });
    view->addAction(kit::icon("zoom-out"), tr("Zoom out"), this, [this] { canvas_->zoomOut(); });
    view->addAction(kit::icon("fit"), tr("Whole map"), this, [this] { canvas_->fitToWindow(); });
    view->addSeparator();
    QAction* grid = key::grid.action(&screen_);
    grid->setCheckable(true);
    grid->setChecked(true);
    const auto showGrid = [this, grid] { desk_.canvas().setStrongGrid(grid->isChecked()); };
    connect(grid, &QAction::toggled, this, showGrid);
    connect(&desk_, &Desk::turned, this, showGrid);
    view->addActions({grid, inspector.overlayAction()});
    for (const QDockWidget* dock : screen_.findChildren<QDockWidget*>()) {
        view->addAction(dock->toggleViewAction());
    }
}

void CommandBar::addTools() {
    auto* group = new QActionGroup(this);
    const auto addTool = [&](ToolKind kind, const kit::Binding& key, const QString& icon) {
        QAction* action = command(key, icon, [this, kind] { toolbox_.set(&Grip::tool, kind); });
        action->setCheckable(true);
        addAction(group->addAction(action));
    };
    // In the order of `ToolKind`.
    addTool(ToolKind::Brush, key::brush, "brush");
    addTool(ToolKind::Line, key::line, "line");
    addTool(ToolKind::Road, key::road, "road");
    addTool(ToolKind::Fill, key::fill, "fill");
    addTool(ToolKind::Picker, key::picker, "picker");
    addTool(ToolKind::Eraser, key::eraser, "eraser");
    addTool(ToolKind::Select, key::select, "select");

    QSpinBox* size = numberBox(tr("Brush size"), 1, Grip::maxSize);
    size->setToolTip(
        tr("Brush size (%1 and %2)").arg(key::smaller.keyText(), key::larger.keyText()));
    // The tools' keys must not be typed into it.
    size->setFocusPolicy(Qt::NoFocus);
    QLabel* caption = kit::label(tr("Size"), kit::Role::Muted);
    caption->setContentsMargins(8, 0, 4, 0);
    addWidget(caption);
    addWidget(size);
    connect(size, &QSpinBox::valueChanged, this, [this](int to) { toolbox_.set(&Grip::size, to); });
    command(key::smaller, {}, [size] { size->setValue(size->value() - 1); });
    command(key::larger, {}, [size] { size->setValue(size->value() + 1); });
    const auto follow = [this, group] {
        group->actions().at(static_cast<int>(toolbox_->tool))->setChecked(true);
    };
    connect(&toolbox_, &Toolbox::changed, this, follow);
    follow();
}

void CommandBar::addSymmetry() {
    symmetry_ = new QComboBox;
    symmetry_->setObjectName("symmetry");
    symmetry_->setAccessibleName(tr("Symmetry"));
    symmetry_->setToolTip(
        tr("Copies every stroke for the other players (%1)").arg(key::symmetry.keyText()));
    symmetry_->setFocusPolicy(Qt::NoFocus);
    for (const mapping::Symmetry symmetry : mapping::allSymmetries) {
        symmetry_->addItem(kit::icon("symmetry"), kit::text(mapping::labelOf(symmetry)));
    }
    addWidget(symmetry_);
    connect(symmetry_, &QComboBox::activated, this, &CommandBar::chooseSymmetry);
    command(key::symmetry, {}, [this] {
        desk_.document().setSymmetry(
            mapping::allSymmetries[(symmetry_->currentIndex() + 1) % symmetry_->count()]);
    });
}

void CommandBar::bindPaletteAndCursor(Palette& palette) {
    command(key::previousPaint, {}, [&palette] { palette.step(-1); });
    command(key::nextPaint, {}, [&palette] { palette.step(1); });
    command(key::neutral, {}, [&palette] { palette.chooseOwner(-1); });
    for (int player = 0; player < std::ssize(key::player); ++player) {
        command(key::player[player], {}, [&palette, player] { palette.chooseOwner(player); });
    }
    for (int direction = 0; direction < std::ssize(key::cursor); ++direction) {
        command(key::cursor[direction], {}, [this, direction] {
            canvas_->setFocus();
            canvas_->moveCursor(direction);
        });
    }
    // Elsewhere these keys press buttons and finish typing.
    QAction* act = key::act.action(&desk_);
    act->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    connect(act, &QAction::triggered, this, [this] { canvas_->actAtCursor(); });
}

void CommandBar::newMap(bool generated) {
    NewMapDialog dialog(recipe_, generated, desk_.document().rules(), &screen_);
    if (dialog.exec() == QDialog::Accepted) {
        recipe_ = dialog.recipe();
        Canvas& added = desk_.add(dialog.map(), !dialog.generated());
        if (recipe_.symmetry) {
            added.document().setSymmetry(*recipe_.symmetry);
        }
    }
}

void CommandBar::copy() {
    toolbox_.clipboard = canvas_->selector().contents();
    refresh();
}

void CommandBar::chooseSymmetry(int index) {
    Document& document = desk_.document();
    const int copies = mapping::copiesIn(mapping::allSymmetries[index]);
    if (const int players = static_cast<int>(document.map().players.size());
        players < copies && std::gcd(players, copies) == 1) {
        rules::Map map = document.map();
        map.players.resize(copies);
        document.replace(tr("Add a player"), std::move(map));
        kit::toast(this, tr("The map now has %1 players, one for each copy.").arg(copies));
    }
    document.setSymmetry(mapping::allSymmetries[index]);
}

void CommandBar::refresh() {
    Document& document = canvas_->document();
    undo_->setEnabled(document.history().canUndo());
    redo_->setEnabled(document.history().canRedo());
    paste_->setEnabled(!toolbox_.clipboard.empty());
    for (QAction* action : needSelection_) {
        action->setEnabled(!canvas_->selector().selection().empty());
    }
    symmetry_->setCurrentIndex(static_cast<int>(document.symmetry()));
}

} // namespace hexmarch::editor
