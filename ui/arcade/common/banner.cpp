#include "ui/arcade/common/banner.hpp"

#include "ui/kit/keys.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>

namespace hexmarch::arcade {
namespace {

const kit::Binding goOnKey{"arcade/go-on", phrase("Arcade"), phrase("Go on"), "Return; Enter"};

} // namespace

Banner::Banner(QWidget* field)
    : QFrame(field), headline_(kit::label({}, kit::Role::Title)), detail_(kit::label()),
      buttons_(new QHBoxLayout) {
    kit::setRole(this, kit::Role::Card);
    headline_->setObjectName("headline");
    headline_->setAlignment(Qt::AlignCenter);
    detail_->setObjectName("detail");
    detail_->setAlignment(Qt::AlignCenter);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(34, 20, 34, 22);
    layout->setSpacing(12);
    layout->addWidget(headline_);
    layout->addWidget(detail_);
    layout->addLayout(buttons_);
    // A click on the card is not a click on the field under it.
    setAttribute(Qt::WA_NoMousePropagation);
    field->installEventFilter(this);
    connect(goOnKey.action(this), &QAction::triggered, this, [this] {
        // A copy, as the choice may well announce something else.
        const auto choice = first_;
        choice();
    });
    hide();
}

void Banner::announce(const QString& headline, const QString& detail,
                      const std::vector<Choice>& choices, double height) {
    headline_->setText(headline);
    detail_->setText(detail);
    setAccessibleName(headline);
    while (const QLayoutItem* item = buttons_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const Choice& choice : choices) {
        QPushButton* button = kit::button(
            choice.words, {}, buttons_->isEmpty() ? kit::Role::Primary : kit::Role::Plain);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QPushButton::clicked, this, choice.run);
        buttons_->addWidget(button);
        button->show();
    }
    first_ = choices.front().run;
    height_ = height;
    show();
    centre();
}

bool Banner::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Show) {
        centre();
    }
    return false;
}

void Banner::centre() {
    layout()->activate();
    adjustSize();
    move((parentWidget()->width() - width()) / 2,
         std::max(0, qRound(parentWidget()->height() * height_) - (height() / 2)));
}

} // namespace hexmarch::arcade
