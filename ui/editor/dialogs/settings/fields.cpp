#include "ui/editor/dialogs/settings/fields.hpp"

#include "ui/board/board_view.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QToolButton>

namespace hexmarch::editor {
namespace {

void chooseHex(QWidget* parent, std::optional<hex::Hex>& value, const rules::Map& map,
               const rules::Ruleset& rules) {
    QDialog dialog(parent);
    auto* view = new board::BoardView;
    view->setMinimumSize(760, 480);
    view->setScene(board::sceneOf(map, rules));
    view->fitToWindow();
    auto* column = new QVBoxLayout;
    column->addWidget(view);
    dress(&dialog, kit::text(phrase("Click a hex")), column, kit::text(phrase("No hex")));
    std::optional<hex::Hex> chosen;
    QObject::connect(view, &board::BoardView::clicked, &dialog, [&](const board::Pointer& pointer) {
        if (pointer.onMap) {
            chosen = pointer.at;
            dialog.accept();
        }
    });
    if (dialog.exec() == QDialog::Accepted) {
        value = chosen;
    }
}

QComboBox* playerBox(const QString& name, std::optional<rules::PlayerId> chosen,
                     const rules::Map& map, const QString& nobody) {
    auto* box = new QComboBox;
    box->setAccessibleName(name);
    listPlayers(box, map, chosen, nobody);
    return box;
}

} // namespace

QWidget* lineField(const QString& name, std::string& value, const QString& placeholder) {
    auto* line = new QLineEdit(QString::fromStdString(value));
    line->setAccessibleName(name);
    line->setPlaceholderText(placeholder);
    QObject::connect(line, &QLineEdit::textChanged, line,
                     [&value](const QString& text) { value = text.trimmed().toStdString(); });
    return line;
}

QWidget* textField(const QString& name, std::string& value) {
    auto* box = new QPlainTextEdit(QString::fromStdString(value));
    box->setAccessibleName(name);
    box->setTabChangesFocus(true);
    box->setFixedHeight(kit::scaled(76));
    QObject::connect(box, &QPlainTextEdit::textChanged, box,
                     [box, &value] { value = box->toPlainText().toStdString(); });
    return box;
}

QWidget* flagField(const QString& name, bool& value) {
    auto* box = new QCheckBox(name);
    box->setAccessibleName(name);
    box->setChecked(value);
    QObject::connect(box, &QCheckBox::toggled, box, [&value](bool on) { value = on; });
    return box;
}

QWidget* numberField(const QString& name, int& value, int low, int high, int step) {
    QSpinBox* box = numberBox(name, low, high, step);
    box->setValue(value);
    QObject::connect(box, &QSpinBox::valueChanged, box, [&value](int number) { value = number; });
    return box;
}

QWidget* numberField(const QString& name, std::optional<int>& value, int low, int high,
                     const QString& none) {
    QSpinBox* box = optionalBox(name, low, high, none);
    setValueOf(box, value);
    QObject::connect(box, &QSpinBox::valueChanged, box, [box, &value] { value = valueOf(box); });
    return box;
}

QWidget* playerField(const QString& name, rules::PlayerId& value, const rules::Map& map) {
    QComboBox* box = playerBox(name, value, map, {});
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box, &value] { value = playerOf(box).value_or(value); });
    return box;
}

QWidget* playerField(const QString& name, std::optional<rules::PlayerId>& value,
                     const rules::Map& map, const QString& nobody) {
    QComboBox* box = playerBox(name, value, map, nobody);
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box, &value] { value = playerOf(box); });
    return box;
}

QWidget* hexField(const QString& name, std::optional<hex::Hex>& value, const rules::Map& map,
                  const rules::Ruleset& rules) {
    QPushButton* button = kit::button(name, "target");
    button->setAutoDefault(false);
    const auto show = [button, &value] {
        button->setText(value ? hexTitle(*value) : kit::text(phrase("Choose a hex…")));
    };
    show();
    QObject::connect(button, &QPushButton::clicked, button, [=, &value, &map, &rules] {
        chooseHex(button, value, map, rules);
        show();
    });
    return button;
}

ListPage::ListPage(Builder builder) : builder_(std::move(builder)) {
    setWidgetResizable(true);
    rebuild();
}

QToolButton* ListPage::button(const QString& name, const QString& icon,
                              std::function<void()> change, bool withText) {
    auto* result = new QToolButton;
    result->setText(name);
    result->setAccessibleName(name);
    result->setToolTip(name);
    result->setIcon(kit::icon(icon));
    result->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    connect(result, &QToolButton::clicked, this, [this, change = std::move(change)] {
        // The old fields go before the list moves under them; one of them is still being clicked.
        const int scrolled = verticalScrollBar()->value();
        QWidget* old = takeWidget();
        for (QObject* field : old->findChildren<QWidget*>()) {
            field->blockSignals(true);
        }
        old->deleteLater();
        change();
        rebuild();
        verticalScrollBar()->setValue(scrolled);
    });
    return result;
}

void ListPage::rebuild() {
    auto* sheet = new QWidget;
    auto* grid = new QGridLayout(sheet);
    grid->setContentsMargins({});
    builder_(*this, *grid);
    grid->setRowStretch(grid->rowCount(), 1);
    setWidget(sheet);
}

} // namespace hexmarch::editor
