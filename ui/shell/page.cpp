#include "ui/shell/page.hpp"

#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>

namespace hexmarch::shell {

Page::Page(const QString& name, const QString& title)
    : Screen(name), title_(kit::label({}, kit::Role::Heading)), bar_(new QHBoxLayout),
      body_(new QHBoxLayout) {
    setTitle(title);
    QPushButton* back = kit::button(tr("Back"), "back", kit::Role::Flat);
    QPushButton* settings = kit::button(tr("Settings"), "settings", kit::Role::Flat);
    QPushButton* help = kit::button(tr("Help"), "help", kit::Role::Flat);
    back->setObjectName("back");
    connect(back, &QPushButton::clicked, this, &Screen::leave);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this, &Screen::leave);
    connect(settings, &QPushButton::clicked, this, &Screen::settingsRequested);
    connect(help, &QPushButton::clicked, this, &Screen::helpRequested);

    auto* strip = new QWidget;
    kit::setRole(strip, kit::Role::Bar);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins(10, 6, 10, 6);
    row->addWidget(back);
    row->addSpacing(8);
    row->addWidget(title_);
    row->addSpacing(12);
    row->addLayout(bar_);
    row->addStretch();
    row->addWidget(settings);
    row->addWidget(help);

    body_->setContentsMargins(12, 12, 12, 12);
    body_->setSpacing(12);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(strip);
    column->addLayout(body_, 1);
}

void Page::setTitle(const QString& title) {
    title_->setText(title);
    setWindowTitle(title);
}

QScrollArea* scrolling(QWidget* content) {
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFocusPolicy(Qt::NoFocus);
    area->viewport()->setAutoFillBackground(false);
    content->setAutoFillBackground(false);
    return area;
}

} // namespace hexmarch::shell
