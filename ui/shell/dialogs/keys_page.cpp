#include "ui/shell/dialogs/keys_page.hpp"

#include "ui/kit/keys.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace hexmarch::shell {
namespace {

constexpr int keySlots = 3;

} // namespace

bool shareKeyboard(const kit::Binding& a, const kit::Binding& b) {
    static const QMultiHash<QString, QString> alsoOn{
        {"board", "battle"},  {"board", "editor"},    {"board", "campaign"},
        {"arcade", "robots"}, {"arcade", "sr-mario"}, {"arcade", "side-scroller"}};
    const auto reaches = [](const QString& wide, const QString& other) {
        return wide == other || wide == "app" || alsoOn.contains(wide, other);
    };
    return reaches(a.scope(), b.scope()) || reaches(b.scope(), a.scope());
}

KeysPage::KeysPage() : list_(new QTreeWidget), status_(kit::paragraph({}, kit::Role::Muted)) {
    list_->setAccessibleName(tr("Keys"));
    list_->setHeaderLabels({tr("Command"), tr("Key"), tr("Second key"), tr("Third key")});
    list_->setRootIsDecorated(false);
    list_->setItemsExpandable(false);
    list_->setIndentation(10);
    list_->setSelectionBehavior(QAbstractItemView::SelectItems);
    list_->header()->setStretchLastSection(false);
    list_->header()->setDefaultSectionSize(kit::scaled(104));
    list_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list_->installEventFilter(this);
    QTreeWidgetItem* group = nullptr;
    for (const kit::Binding* binding : kit::Binding::all()) {
        if (!group || group->text(0) != binding->group()) {
            group = new QTreeWidgetItem(list_, {binding->group()});
            group->setFlags(Qt::ItemIsEnabled);
            group->setFont(0, kit::font(kit::Role::Caption));
            group->setForeground(0, kit::colour::accent);
        }
        bindings_[new QTreeWidgetItem(group, {binding->title()})] = binding;
    }
    list_->expandAll();
    showKeys();
    connect(list_, &QTreeWidget::itemClicked, this, &KeysPage::listen);

    QPushButton* clear = kit::button(tr("Remove key"));
    QPushButton* defaults = kit::button(tr("Restore all"), "restart");
    connect(clear, &QPushButton::clicked, this, &KeysPage::clearCurrent);
    connect(defaults, &QPushButton::clicked, this, &KeysPage::restoreDefaults);
    auto* row = new QHBoxLayout;
    row->addWidget(status_, 1);
    row->addWidget(clear);
    row->addWidget(defaults);
    auto* column = new QVBoxLayout(this);
    column->addWidget(list_, 1);
    column->addLayout(row);
}

void KeysPage::showKeys() {
    listening_ = nullptr;
    status_->setText(tr("Click a key to change it."));
    for (const auto& [item, binding] : bindings_) {
        for (int slot = 0; slot < keySlots; ++slot) {
            item->setText(slot + 1, binding->keys().value(slot).toString(QKeySequence::NativeText));
        }
    }
}

void KeysPage::listen(QTreeWidgetItem* item, int column) {
    showKeys();
    if (const auto found = bindings_.find(item); found != bindings_.end()) {
        listening_ = found->second;
        slot_ = std::max(column - 1, 0);
        list_->setCurrentItem(item, slot_ + 1);
        item->setText(slot_ + 1, tr("Press a key"));
        status_->setText(tr("Press the new key, or Esc to keep the old one."));
    }
}

void KeysPage::assign(const QKeySequence& key) {
    QStringList losers;
    for (const kit::Binding* other : kit::Binding::all()) {
        QList<QKeySequence> theirs = other->keys();
        if (other != listening_ && shareKeyboard(*other, *listening_) &&
            theirs.removeAll(key) > 0) {
            other->rebind(theirs);
            losers << other->title();
        }
    }
    QList<QKeySequence> keys = listening_->keys();
    std::ranges::replace(keys, key, QKeySequence());
    keys.resize(std::max<qsizetype>(keys.size(), slot_ + 1));
    keys[slot_] = key;
    keys.removeAll(QKeySequence());
    listening_->rebind(keys);
    showKeys();
    if (!losers.isEmpty()) {
        status_->setText(tr("%1 was taken from: %2")
                             .arg(key.toString(QKeySequence::NativeText), losers.join(", ")));
    }
}

void KeysPage::clearCurrent() {
    listen(list_->currentItem(), list_->currentColumn());
    if (listening_) {
        assign({});
    }
}

void KeysPage::restoreDefaults() {
    for (const kit::Binding* binding : kit::Binding::all()) {
        binding->rebind(binding->defaults());
    }
    showKeys();
}

bool KeysPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FocusOut && listening_) {
        showKeys();
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto* press = static_cast<QKeyEvent*>(event);
    const auto key = static_cast<Qt::Key>(press->key());
    if (!listening_) {
        if (key != Qt::Key_Return && key != Qt::Key_Space) {
            return false;
        }
        listen(list_->currentItem(), list_->currentColumn());
    } else if (key == Qt::Key_Escape) {
        showKeys();
    } else if (!QList{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_AltGr, Qt::Key_Meta,
                      Qt::Key_unknown}
                    .contains(key)) {
        assign(QKeyCombination(press->modifiers() & ~Qt::KeypadModifier, key));
    }
    return true;
}

} // namespace hexmarch::shell
