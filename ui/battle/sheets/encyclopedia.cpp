#include "ui/battle/sheets/encyclopedia.hpp"

#include "ui/battle/panels/cards.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPainter>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace hexmarch::battle {
namespace {

QTableWidget* referenceTable(int rows, int columns, const QString& name) {
    auto* table = new QTableWidget(rows, columns);
    table->setAccessibleName(name);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->setIconSize({kit::scaled(24), kit::scaled(24)});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->setMinimumSectionSize(kit::scaled(26));
    table->horizontalHeader()->setMinimumSectionSize(kit::scaled(32));
    return table;
}

QTableWidgetItem* centredCell(const QString& words) {
    auto* cell = new QTableWidgetItem(words);
    cell->setTextAlignment(Qt::AlignCenter);
    return cell;
}

/// The more damage, the warmer.
QTableWidgetItem* damageCell(int damage) {
    QTableWidgetItem* cell = centredCell(damage > 0 ? QString::number(damage) : QString("–"));
    cell->setBackground(QColor(190, 84, 40, std::min(damage, 110) * 2));
    cell->setForeground(damage > 0 ? kit::colour::text : kit::colour::disabled);
    return cell;
}

/// Column headings that are pictures. A stock header would shrink them to 16 pixels.
class PictureHeader : public QHeaderView {
public:
    explicit PictureHeader(QTableWidget* table) : QHeaderView(Qt::Horizontal, table) {
        table->setHorizontalHeader(this);
        setSectionResizeMode(Stretch);
        setMinimumSectionSize(kit::scaled(32));
        setFixedHeight(kit::scaled(46));
    }

protected:
    void paintSection(QPainter* painter, const QRect& place, int column) const override {
        model()
            ->headerData(column, Qt::Horizontal, Qt::UserRole)
            .value<QIcon>()
            .paint(painter, place.adjusted(2, 2, -2, -2));
    }
};

/// For a `PictureHeader`, with the name as its tooltip.
QTableWidgetItem* pictureHeading(const QIcon& picture, const QString& name) {
    auto* heading = new QTableWidgetItem;
    heading->setData(Qt::UserRole, picture);
    heading->setToolTip(kit::plainTip(name));
    heading->setData(Qt::AccessibleTextRole, name);
    return heading;
}

QWidget* captioned(const QString& words, QWidget* table) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addWidget(kit::paragraph(words, kit::Role::Muted));
    column->addWidget(table, 1);
    return page;
}

} // namespace

Encyclopedia::Encyclopedia(const rules::Battlefield& field, rules::PlayerId player,
                           rules::TypeId first, QWidget* parent)
    : QDialog(parent), field_(field.shared_from_this()), player_(player), picture_(new QLabel),
      title_(kit::paragraph({}, kit::Role::Title)), role_(kit::paragraph()),
      traits_(kit::paragraph()), matchups_(kit::paragraph()) {
    setWindowTitle(tr("Encyclopedia"));
    auto* tabs = new QTabWidget;
    tabs->addTab(unitsPage(first), tr("Units"));
    tabs->addTab(damagePage(), tr("Damage table"));
    tabs->addTab(terrainPage(), tr("Terrain"));
    QPushButton* close = kit::button(tr("Close"), {}, kit::Role::Primary);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    auto* column = new QVBoxLayout(this);
    column->addWidget(tabs, 1);
    column->addWidget(close, 0, Qt::AlignRight);
    resize(QSize(kit::scaled(1040), kit::scaled(660)).boundedTo(parent->window()->size() * 0.95));
}

QIcon Encyclopedia::pictureOf(const rules::UnitType& type) const {
    return board::unitIcon(type.look, player_);
}

QWidget* Encyclopedia::unitsPage(rules::TypeId first) {
    const auto& types = field_->rules().units;
    auto* list = new QListWidget;
    list->setAccessibleName(tr("Units"));
    list->setIconSize({kit::scaled(26), kit::scaled(26)});
    list->setFixedWidth(kit::scaled(230));
    duels_ = referenceTable(2, static_cast<int>(types.size()), tr("Damage"));
    duels_->setVerticalHeaderLabels({tr("Deals"), tr("Takes")});
    new PictureHeader(duels_);
    duels_->setFixedHeight(kit::scaled(120));
    for (const rules::UnitType& type : types) {
        duels_->setHorizontalHeaderItem(list->count(),
                                        pictureHeading(pictureOf(type), kit::content(type.title)));
        list->addItem(new QListWidgetItem(pictureOf(type), kit::content(type.title)));
    }

    auto* words = new QVBoxLayout;
    words->addStretch();
    words->addWidget(title_);
    words->addWidget(role_);
    words->addStretch();
    auto* head = new QHBoxLayout;
    head->setSpacing(18);
    head->addWidget(picture_);
    head->addLayout(words, 1);
    QFrame* card = kit::card();
    auto* grid = new QGridLayout(card);
    const QStringList titles{tr("Price"), tr("Moves by"), tr("Move"), tr("Range"),
                             tr("Sight"), tr("Fuel"),     tr("Ammo")};
    for (int column = 0; column < titles.size(); ++column) {
        figures_[column] = kit::label({}, kit::Role::Heading);
        grid->addWidget(kit::label(titles[column], kit::Role::Caption), 0, column, Qt::AlignCenter);
        grid->addWidget(figures_[column], 1, column, Qt::AlignCenter);
    }
    auto* details = new QVBoxLayout;
    details->setSpacing(12);
    details->addLayout(head);
    details->addWidget(card);
    details->addWidget(matchups_);
    details->addWidget(duels_);
    details->addWidget(traits_);
    details->addStretch();

    auto* page = new QWidget;
    auto* row = new QHBoxLayout(page);
    row->setSpacing(16);
    row->addWidget(list);
    row->addLayout(details, 1);
    connect(list, &QListWidget::currentRowChanged, this, &Encyclopedia::presentType);
    list->setCurrentRow(first);
    list->setFocus();
    return page;
}

void Encyclopedia::presentType(rules::TypeId id) {
    const rules::Ruleset& rules = field_->rules();
    if (id < 0) {
        return;
    }
    const rules::UnitType& type = rules.units[id];
    setPicture(picture_, pictureOf(type), 128);
    title_->setText(kit::content(type.title));
    role_->setText(kit::content(type.role));
    const auto most = [](int stock) { return stock > 0 ? QString::number(stock) : QString("–"); };
    const QStringList figures{
        kit::number(type.cost), Wording::title(rules.movementOf(id)), QString::number(type.move),
        Wording::range(type),   QString::number(type.vision),         most(type.fuel),
        most(type.ammo)};
    for (int column = 0; column < figures.size(); ++column) {
        figures_[column]->setText(figures[column]);
    }
    traits_->setText(traits(type).join('\n'));
    matchups_->setText(Wording::matchups(*field_, id, 6));
    for (int other = 0; other < duels_->columnCount(); ++other) {
        duels_->setItem(0, other, damageCell(type.damage[other]));
        duels_->setItem(1, other, damageCell(rules.units[other].damage[id]));
    }
}

QStringList Encyclopedia::traits(const rules::UnitType& type) const {
    const rules::Ruleset& rules = field_->rules();
    QStringList lines{type.builtAt ? tr("Built at: %1").arg(Wording::title(*type.builtAt))
                                   : tr("It cannot be built.")};
    if (type.captures) {
        lines << tr("It captures by adding its health each turn, until that reaches %1.")
                     .arg(rules.capturePoints);
    }
    if (type.indirect()) {
        lines << tr("It moves or fires, never both, and does not strike back.");
    }
    if (type.capacity > 0) {
        std::vector<rules::TypeId> cargo;
        for (rules::TypeId other = 0; other < std::ssize(rules.units); ++other) {
            if (type.canCarry(rules.units[other])) {
                cargo.push_back(other);
            }
        }
        lines << tr("It carries %1 of: %2").arg(type.capacity).arg(Wording::titles(rules, cargo));
    }
    if (type.supplies) {
        lines << tr("It refills the units beside it at the start of each turn.");
    }
    if (type.upkeep > 0) {
        lines << tr("It burns %1 fuel each day away from a base, and is lost when it runs dry.")
                     .arg(type.upkeep);
    }
    return lines;
}

QWidget* Encyclopedia::damagePage() {
    const auto& types = field_->rules().units;
    const int count = static_cast<int>(types.size());
    QTableWidget* table = referenceTable(count, count, tr("Damage table"));
    new PictureHeader(table);
    for (int row = 0; row < count; ++row) {
        const QString title = kit::content(types[row].title);
        table->setVerticalHeaderItem(row, new QTableWidgetItem(pictureOf(types[row]), title));
        table->setHorizontalHeaderItem(row, pictureHeading(pictureOf(types[row]), title));
        for (int column = 0; column < count; ++column) {
            QTableWidgetItem* cell = damageCell(types[row].damage[column]);
            cell->setToolTip(
                kit::plainTip(tr("%1 firing on %2").arg(title, kit::content(types[column].title))));
            table->setItem(row, column, cell);
        }
    }
    return captioned(tr("What the unit in the row deals to the unit in the column, at full health "
                        "and with no cover. Each friend beside the target adds %1%.")
                         .arg(field_->rules().flankBonus),
                     table);
}

QWidget* Encyclopedia::terrainPage() {
    const rules::Ruleset& rules = field_->rules();
    QStringList headings{tr("Cover"), tr("Sight")};
    for (const rules::Movement& movement : rules.movements) {
        headings << Wording::title(movement);
    }
    QTableWidget* table = referenceTable(0, static_cast<int>(headings.size()), tr("Terrain"));
    table->setHorizontalHeaderLabels(headings);
    for (const rules::Terrain kind : std::span(rules::allTerrains).subspan(1)) {
        const rules::TerrainRules& terrain = rules.terrain[kind];
        QStringList cells{QString("%1%").arg(terrain.cover),
                          terrain.hides        ? tr("Hides")
                          : terrain.height > 0 ? QString("+%1").arg(terrain.height)
                                               : QString()};
        for (const rules::Movement& movement : rules.movements) {
            cells << (movement.cost[kind] ? QString::number(*movement.cost[kind]) : QString("–"));
        }
        const int row = table->rowCount();
        table->insertRow(row);
        table->setVerticalHeaderItem(
            row, new QTableWidgetItem(board::terrainIcon(kind), Wording::title(kind)));
        for (int column = 0; column < cells.size(); ++column) {
            table->setItem(row, column, centredCell(cells[column]));
        }
    }
    return captioned(tr("Cover is taken off the damage to a surface unit. The other figures are "
                        "the cost of entering a hex; a dash means that it cannot be entered."),
                     table);
}

} // namespace hexmarch::battle
