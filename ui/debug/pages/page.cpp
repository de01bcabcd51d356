#include "ui/debug/pages/page.hpp"

#include "ui/debug/controls/control_bar.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexmarch::debug {

Page::Page(Inspector& inspector, Easel& easel)
    : inspector_(inspector), easel_(easel), body_(new QWidget(this)),
      panes_(new QBoxLayout(QBoxLayout::LeftToRight, body_)), notice_(new QWidget(this)),
      noticeWords_(kit::paragraph({}, kit::Role::Muted, notice_)),
      reveal_(kit::button(tr("Reveal all"), "eye", kit::Role::Plain, notice_)) {
    // The panel's size is the person's choice, whatever a page holds.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panes_->setContentsMargins(0, 0, 0, 0);
    panes_->setSpacing(8);
    noticeWords_->setObjectName("notice");
    noticeWords_->setAlignment(Qt::AlignCenter);
    auto* centred = new QVBoxLayout(notice_);
    centred->addStretch();
    centred->addWidget(noticeWords_);
    centred->addWidget(reveal_, 0, Qt::AlignHCenter);
    centred->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addWidget(body_);
    column->addWidget(notice_);
    setNotice({});

    const auto refreshIfShown = [this] {
        if (isVisible()) {
            refresh();
        }
    };
    connect(&inspector, &Inspector::subjectChanged, this, refreshIfShown);
    connect(&inspector, &Inspector::studyChanged, this, refreshIfShown);
    connect(reveal_, &QPushButton::clicked, this, [this] { revealAll(inspector_); });
}

void Page::setNotice(const QString& words, bool offersReveal) {
    noticeWords_->setText(words);
    reveal_->setVisible(offersReveal);
    notice_->setVisible(!words.isEmpty());
    body_->setVisible(words.isEmpty());
}

void Page::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void Page::hideEvent(QHideEvent* /*event*/) {
    easel_.setSketch({});
}

void Page::resizeEvent(QResizeEvent* /*event*/) {
    panes_->setDirection(width() < kit::scaled(600) ? QBoxLayout::TopToBottom
                                                    : QBoxLayout::LeftToRight);
}

} // namespace hexmarch::debug
