#include "ui/editor/panels/status_line.hpp"

#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/canvas/toolbox.hpp"
#include "ui/editor/panels/fairness_panel.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/widgets.hpp"

#include <QLabel>
#include <QToolButton>

namespace hexmarch::editor {

StatusLine::StatusLine(const Toolbox& toolbox, QWidget* parent)
    : QStatusBar(parent), toolbox_(toolbox), here_(kit::label()),
      size_(kit::label({}, kit::Role::Muted)), problems_(new QToolButton),
      verdict_(new QToolButton) {
    setSizeGripEnabled(false);
    here_->setObjectName("here");
    here_->setIndent(8);
    here_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addWidget(here_, 1);
    addPermanentWidget(size_);
    for (QToolButton* button : {problems_, verdict_}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedHeight(kit::scaled(24));
        addPermanentWidget(button);
    }
    connect(problems_, &QToolButton::clicked, this, &StatusLine::problemsClicked);
    connect(verdict_, &QToolButton::clicked, this, &StatusLine::verdictClicked);
    connect(&toolbox, &Toolbox::changed, this, &StatusLine::showHere);
}

void StatusLine::setCanvas(Canvas* canvas) {
    if (canvas_) {
        canvas_->disconnect(this);
        canvas_->document().disconnect(this);
        canvas_->selector().disconnect(this);
    }
    canvas_ = canvas;
    connect(canvas, &Canvas::hovered, this, &StatusLine::showHere);
    connect(&canvas->selector(), &Selector::changed, this, &StatusLine::showHere);
    connect(&canvas->document(), &Document::reviewed, this, &StatusLine::showReview);
    showReview();
}

QString StatusLine::hint() const {
    switch (toolbox_->tool) {
    case ToolKind::Brush:
        return tr("Drag to paint. A right click takes up what is there.");
    case ToolKind::Line:
        return tr("Drag from one end of the line to the other.");
    case ToolKind::Road:
        return tr("Drag from one end of the road to the other. It bridges water.");
    case ToolKind::Fill:
        return tr("Click to fill all the joined hexes of one terrain.");
    case ToolKind::Picker:
        return tr("Click a hex to paint with what is on it.");
    case ToolKind::Eraser:
        return tr("Start on a unit to erase units alone, or elsewhere to leave bare plains.");
    default:
        return canvas_->selector().carrying()
                   ? tr("Click to put it down. It can be flipped and turned first.")
                   : tr("Drag out a box, or drag a unit, a building or the selection. Ctrl "
                        "copies.");
    }
}

void StatusLine::showHere() {
    if (!canvas_) {
        return;
    }
    const std::optional<hex::Hex> at = canvas_->cursorHex();
    here_->setText(at ? QString("%1      —      %2").arg(canvas_->describe(*at), hint()) : hint());
}

void StatusLine::showReview() {
    const Document& document = canvas_->document();
    size_->setText(
        QString("%1×%2").arg(document.map().terrain.width()).arg(document.map().terrain.height()));
    const std::vector<mapping::Problem>& problems = document.problems();
    problems_->setText(problems.empty() ? tr("No problems")
                                        : tr("Problems: %1").arg(problems.size()));
    problems_->setIcon(problems.empty()            ? kit::icon("check", kit::colour::good)
                       : mapping::passes(problems) ? kit::icon("warning", kit::colour::accent)
                                                   : kit::icon("error", kit::colour::bad));
    const mapping::Verdict verdict = document.fairness().verdict;
    constexpr std::array colours{kit::colour::good, kit::colour::accent, kit::colour::bad,
                                 kit::colour::muted};
    verdict_->setText(FairnessPanel::titleOf(verdict));
    verdict_->setIcon(kit::icon("scales", colours[static_cast<int>(verdict)]));
    showHere();
}

} // namespace hexmarch::editor
