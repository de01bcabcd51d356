#include "ui/battle/panels/message_card.hpp"

#include "ui/battle/panels/pinning.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/layers.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace hexmarch::battle {

MessageCard::MessageCard(board::BoardView* board)
    : QFrame(board), board_(board), sign_(new QLabel), speaker_(kit::label({}, kit::Role::Caption)),
      words_(kit::paragraph()), next_(kit::button(tr("OK"), {}, kit::Role::Primary)) {
    kit::setRole(this, kit::Role::Card);
    next_->setFocusPolicy(Qt::NoFocus);
    auto* text = new QVBoxLayout;
    text->setSpacing(2);
    text->addWidget(speaker_);
    text->addWidget(words_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 10, 14, 10);
    row->setSpacing(12);
    row->addWidget(sign_);
    row->addLayout(text, 1);
    row->addWidget(next_);
    connect(next_, &QPushButton::clicked, this, &MessageCard::dismiss);
    hide();
}

void MessageCard::add(Note note) {
    waiting_.push_back(std::move(note));
    refresh();
}

bool MessageCard::dismiss() {
    if (waiting_.empty()) {
        return false;
    }
    waiting_.pop_front();
    refresh();
    return true;
}

void MessageCard::dropNotices() {
    if (std::erase_if(waiting_, [](const Note& note) { return note.notice; }) > 0) {
        refresh();
    }
}

void MessageCard::dropAll() {
    if (!waiting_.empty()) {
        waiting_.clear();
        refresh();
    }
}

void MessageCard::setLesson(std::optional<Note> lesson) {
    lesson_ = std::move(lesson);
    refresh();
}

void MessageCard::refresh() {
    const QString pointer = "battle/pointer";
    board_->removeLayer(pointer);
    hide();
    if (waiting_.empty() && !lesson_) {
        return;
    }
    const Note& note = waiting_.empty() ? *lesson_ : waiting_.front();
    const QIcon sign = note.notice ? kit::icon("warning", kit::colour::bad)
                                   : kit::icon("message", kit::colour::accent);
    sign_->setPixmap(sign.pixmap(QSize(kit::scaled(28), kit::scaled(28)), devicePixelRatio()));
    speaker_->setText(note.speaker);
    speaker_->setVisible(!note.speaker.isEmpty());
    words_->setText(note.words);
    next_->setText(waiting_.size() > 1 ? tr("Next") : tr("OK"));
    next_->setVisible(!waiting_.empty());
    if (note.at) {
        board_->setLayer(
            pointer, board::markerLayer({{*note.at, board::Mark::Pointer, kit::colour::accent}}));
        board_->ensureVisible(*note.at);
    }
    // It keeps clear of the hex that it points at.
    const bool low = note.at && board_->centreOf(*note.at).y() > board_->height() * 2 / 3;
    pin(this, low ? Qt::AlignTop : Qt::AlignBottom, kit::scaled(640));
    show();
    raise();
}

} // namespace hexmarch::battle
