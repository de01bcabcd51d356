#include "ui/battle/orders/build_menu.hpp"

#include "core/rules/play.hpp"
#include "ui/audio/audio.hpp"
#include "ui/battle/orders/matchups.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

#include <map>

namespace hexmarch::battle {
namespace {

enum BuildColumn : std::uint8_t { BuildName, BuildPrice, BuildMove, BuildBeats, BuildBeatenBy };
constexpr int shownMatchups = 3;

/// Draws the list of icons in a cell's user data side by side.
class IconStrip : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const int side = kit::scaled(36);
        QRect place(option.rect.left() + 4, option.rect.center().y() - (side / 2), side, side);
        for (const QVariant& icon : index.data(Qt::UserRole).toList()) {
            icon.value<QIcon>().paint(painter, place);
            place.translate(side + 2, 0);
        }
    }
};

} // namespace

BuildMenu::BuildMenu(rules::State known, const rules::Property& site, QWidget* parent)
    : QFrame(parent, Qt::Popup), known_(std::move(known)), site_(site.at), list_(new QTreeWidget),
      role_(kit::paragraph()), matchups_(kit::paragraph({}, kit::Role::Muted)),
      refusal_(kit::label({}, kit::Role::Bad)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
    setObjectName("builds");
    setStyleSheet(
        QString(
            "#builds { background: %1; border: 1px solid %2; } QTreeView::item { padding: 0 4px; }")
            .arg(kit::colour::panel.name(), kit::colour::accent.name()));

    const int row = kit::scaled(44);
    list_->setAccessibleName(tr("Units to build"));
    list_->setHeaderLabels({tr("Unit"), tr("Price"), tr("Move"), tr("Beats"), tr("Beaten by")});
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->setIconSize({row - 4, row - 4});
    list_->setMouseTracking(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setItemDelegateForColumn(BuildBeats, new IconStrip(list_));
    list_->setItemDelegateForColumn(BuildBeatenBy, new IconStrip(list_));
    list_->headerItem()->setTextAlignment(BuildPrice, Qt::AlignRight | Qt::AlignVCenter);
    list_->headerItem()->setTextAlignment(BuildMove, Qt::AlignCenter);
    const auto& types = known_.rules().units;
    std::multimap<int, rules::TypeId> byPrice;
    for (rules::TypeId type = 0; type < std::ssize(types); ++type) {
        if (types[type].builtAt == site.kind) {
            byPrice.emplace(types[type].cost, type);
        }
    }
    for (const auto& [price, type] : byPrice) {
        addRow(type);
    }
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(BuildName, QHeaderView::Stretch);
    list_->header()->setStretchLastSection(false);

    auto* heading = new QHBoxLayout;
    heading->addWidget(kit::label(Wording::title(site.kind), kit::Role::Heading), 1);
    heading->addWidget(kit::label(tr("Funds: %1").arg(kit::number(known_.funds(known_.toMove()))),
                                  kit::Role::Strong));
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(heading);
    layout->addWidget(list_, 1);
    layout->addWidget(role_);
    layout->addWidget(matchups_);
    layout->addWidget(refusal_);
    layout->setSpacing(kit::scaled(4));

    connect(list_, &QTreeWidget::itemEntered, this,
            [this](QTreeWidgetItem* item) { list_->setCurrentItem(item); });
    connect(list_, &QTreeWidget::currentItemChanged, this, &BuildMenu::describeCurrent);
    connect(list_, &QTreeWidget::itemClicked, this, &BuildMenu::choose);
    connect(list_, &QTreeWidget::itemActivated, this, &BuildMenu::choose);
    list_->setCurrentItem(list_->topLevelItem(0));
}

void BuildMenu::addRow(rules::TypeId type) {
    const rules::Ruleset& rules = known_.rules();
    const rules::UnitType& unit = rules.units[type];
    const rules::PlayerId player = known_.toMove();
    auto* item = new QTreeWidgetItem(
        list_, {kit::content(unit.title), kit::number(unit.cost), QString::number(unit.move)});
    item->setData(BuildName, Qt::UserRole, type);
    item->setIcon(BuildName, board::unitIcon(unit.look, player));
    item->setTextAlignment(BuildPrice, Qt::AlignRight | Qt::AlignVCenter);
    item->setTextAlignment(BuildMove, Qt::AlignCenter);

    const rules::PlayerId enemy = firstEnemyOf(known_.field(), player);
    const auto fill = [&](BuildColumn column, const std::vector<rules::TypeId>& types) {
        QVariantList icons;
        for (const rules::TypeId other : types) {
            if (icons.size() < shownMatchups) {
                icons << board::unitIcon(rules.units[other].look, enemy);
            }
        }
        item->setData(column, Qt::UserRole, icons);
        item->setData(column, Qt::AccessibleTextRole, Wording::titles(rules, types));
        item->setSizeHint(column, {(shownMatchups + 1) * kit::scaled(34), kit::scaled(42)});
    };
    const Matchups matchups = matchupsOf(known_.field(), type);
    fill(BuildBeats, matchups.beats);
    fill(BuildBeatenBy, matchups.beatenBy);
    if (!rules::check(known_, rules::Order::build(site_, type))) {
        item->setForeground(BuildName, kit::colour::disabled);
        item->setForeground(BuildMove, kit::colour::disabled);
        item->setForeground(BuildPrice, kit::colour::bad);
    }
}

rules::Order BuildMenu::currentOrder() const {
    return rules::Order::build(site_, list_->currentItem()->data(BuildName, Qt::UserRole).toInt());
}

void BuildMenu::describeCurrent() {
    const rules::Order order = currentOrder();
    const rules::Verdict verdict = rules::check(known_, order);
    role_->setText(kit::content(known_.rules().units[order.type].role));
    matchups_->setText(Wording::matchups(known_.field(), order.type, shownMatchups));
    refusal_->setText(verdict ? QString()
                              : kit::text(rules::describe(verdict.error(), order, known_)));
}

void BuildMenu::choose() {
    const rules::Order order = currentOrder();
    if (!rules::check(known_, order)) {
        audio::play("refuse");
    } else if (isVisible()) {
        close();
        emit chosen(order);
    }
}

void BuildMenu::popup(const QRect& beside) {
    const QWidget* top = parentWidget()->window();
    const QRect room = QRect(top->mapToGlobal(QPoint()), top->size()).adjusted(8, 8, -8, -8);
    list_->ensurePolished();
    const int rows = list_->topLevelItemCount() * list_->sizeHintForRow(0);
    const int others = layout()->heightForWidth(kit::scaled(600)) - list_->sizeHint().height();
    const int wanted = others + list_->header()->sizeHint().height() + rows + kit::scaled(10);
    setFixedSize(QSize(kit::scaled(600), wanted).boundedTo(room.size()));

    const QRect anchor(parentWidget()->mapToGlobal(beside.topLeft()), beside.size());
    const int x =
        anchor.right() + width() <= room.right() ? anchor.right() : anchor.left() - width();
    move(
        std::clamp(x, room.left(), room.right() + 1 - width()),
        std::clamp(anchor.center().y() - (height() / 2), room.top(), room.bottom() + 1 - height()));
    show();
    list_->setFocus();
}

} // namespace hexmarch::battle
