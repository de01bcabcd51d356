#include "ui/editor/dialogs/import_dialog.hpp"

#include "core/mapping/check.hpp"
#include "ui/board/pictures.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QToolButton>
#include <QTreeWidget>

namespace hexmarch::editor {
namespace {

constexpr int terrainColumn = 1;

void showTerrain(QTreeWidgetItem* row, rules::Terrain terrain) {
    row->setIcon(terrainColumn, board::terrainIcon(terrain));
    row->setText(terrainColumn, terrainTitle(terrain));
}

} // namespace

ImportDialog::ImportDialog(io::Path path, const io::MapFile& file, const rules::Ruleset& rules,
                           QWidget* parent)
    : PreviewDialog(rules, parent), path_(std::move(path)), rules_(rules),
      report_(new QPlainTextEdit) {
    report_->setObjectName("report");
    report_->setAccessibleName(tr("Report"));
    report_->setReadOnly(true);
    auto* column = new QVBoxLayout;
    if (!file.unnamedTiles.empty()) {
        column->addWidget(makeTileList(file.unnamedTiles), 5);
        preview().setMinimumHeight(500);
    }
    column->addWidget(kit::label(tr("Report"), kit::Role::Caption));
    column->addWidget(report_, 1);
    arrange(tr("Import %1").arg(io::toQString(path_.filename())), column, tr("Import"));
    connect(&preview(), &MapPreview::ready, this, [this] {
        QStringList lines;
        for (const Phrase& finding : *findings_) {
            lines << "• " + kit::text(finding);
        }
        report_->setPlainText(lines.join('\n'));
    });
    remake();
}

QWidget* ImportDialog::makeTileList(std::vector<io::UnnamedTile> unnamed) {
    std::ranges::stable_sort(unnamed, std::greater(), &io::UnnamedTile::count);
    auto* list = new QTreeWidget;
    list->setObjectName("tiles");
    list->setAccessibleName(tr("Tiles"));
    list->setHeaderLabels({tr("Tile and uses"), tr("Becomes")});
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setIconSize({32, 32});
    list->setColumnWidth(0, kit::scaled(150));
    list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    std::map<io::Path, QPixmap> sheets;
    for (const io::UnnamedTile& tile : unnamed) {
        const QString key = QString::fromStdString(tile.key);
        auto* row = new QTreeWidgetItem(list, {"× " + kit::number(tile.count)});
        row->setData(0, Qt::UserRole, key);
        row->setToolTip(0, kit::plainTip(key));
        const QString picture = io::toQString(tile.picture);
        const auto [sheet, fresh] = sheets.try_emplace(tile.picture);
        if (fresh && QFileInfo(picture).isFile()) {
            sheet->second.load(picture);
        }
        if (sheet->second.isNull()) {
            row->setText(0, key + ' ' + row->text(0));
        } else {
            row->setIcon(0, sheet->second.copy(tile.x, tile.y, tile.width, tile.height)
                                .scaled(80, 80, Qt::KeepAspectRatio));
        }
        showTerrain(row, rules::Terrain::Plains);
    }

    list->setCurrentItem(list->topLevelItem(0));

    auto* panel = new QWidget;
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addWidget(kit::paragraph(tr("These tiles do not say what they are. Click a terrain for "
                                        "each; several can be selected at once."),
                                     kit::Role::Muted));
    column->addWidget(list, 1);
    column->addLayout(makeTerrainButtons(list));
    return panel;
}

QLayout* ImportDialog::makeTerrainButtons(QTreeWidget* list) {
    constexpr int columns = 8;
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (const rules::Terrain terrain : rules::allTerrains) {
        QToolButton* button = pictureButton(terrainTitle(terrain), 39);
        button->setIcon(board::terrainIcon(terrain));
        connect(button, &QToolButton::clicked, this, [this, list, terrain] {
            for (QTreeWidgetItem* row : list->selectedItems()) {
                tiles_[row->data(0, Qt::UserRole).toString().toStdString()] = terrain;
                showTerrain(row, terrain);
            }
            if (QTreeWidgetItem* next = list->itemBelow(list->currentItem())) {
                list->setCurrentItem(next);
            }
            remake();
        });
        grid->addWidget(button, grid->count() / columns, grid->count() % columns);
    }
    return grid;
}

void ImportDialog::remake() {
    findings_ = std::make_shared<std::vector<Phrase>>();
    preview().request([path = path_, tiles = tiles_, findings = findings_,
                       rules = rules_](const std::stop_token&) {
        return io::importMap(path, tiles).map([&](io::MapFile file) {
            *findings = std::move(file.report);
            const std::vector<mapping::Problem> problems = mapping::check(file.map, rules);
            findings->push_back(problems.empty() ? phrase("The map passes every check.")
                                                 : phrase("Problems left to fix: %1. The first: %2")
                                                       .with(problems.size(), problems[0].message));
            return std::move(file.map);
        });
    });
}

} // namespace hexmarch::editor
