#include "ui/editor/panels/inspector.hpp"

#include "ui/board/minimap.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/panels/fairness_panel.hpp"
#include "ui/editor/panels/problems_panel.hpp"
#include "ui/editor/trial/balance_panel.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/keys.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>
#include <QUndoView>

namespace hexmarch::editor {
namespace {

const kit::Binding overlayKey{"editor/races", phrase("Editor"), phrase("Show who gets where first"),
                              "O"};
const kit::Binding balanceKey{"editor/balance", phrase("Editor"), phrase("Run the balance test"),
                              "F6"};

enum InspectorPage { ProblemsPage, FairnessPage, BalancePage };

} // namespace

Inspector::Inspector(QWidget& screen)
    : overlay_(overlayKey.action(&screen, "flag")),
      balanceAction_(balanceKey.action(&screen, "scales")), pages_(new QTabWidget),
      problems_(new ProblemsPanel), fairness_(new FairnessPanel(overlay_)),
      balance_(new BalancePanel), history_(new QUndoView) {
    overlay_->setCheckable(true);
    history_->setObjectName("history");
    history_->setAccessibleName(tr("History"));
    history_->setEmptyLabel(tr("As opened"));
    history_->setCleanIcon(kit::icon("save"));
    pages_->setDocumentMode(true);
    pages_->tabBar()->setStyleSheet("QTabBar::tab { padding-left: 7px; padding-right: 7px; }");
    pages_->addTab(problems_, tr("Problems"));
    pages_->addTab(scrolling(fairness_), tr("Fairness"));
    pages_->addTab(scrolling(balance_), tr("Balance"));
    pages_->addTab(history_, tr("History"));
    pages_->setCurrentIndex(FairnessPage);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 6, 0);
    column->addWidget(pages_, 1);

    connect(overlay_, &QAction::toggled, this, [this](bool on) { canvas_->setRacesShown(on); });
    connect(balanceAction_, &QAction::triggered, this, [this] {
        turnTo(BalancePage);
        balance_->start();
    });
    connect(problems_, &ProblemsPanel::chosen, this, [this](hex::Hex at) { canvas_->pointAt(at); });
    connect(balance_, &BalancePanel::replayRequested, this, &Inspector::replayRequested);
    // The test's results need the room.
    connect(pages_, &QTabWidget::currentChanged, this,
            [this](int page) { minimap_->setVisible(page != BalancePage); });
}

void Inspector::setCanvas(Canvas* canvas) {
    if (canvas_) {
        canvas_->document().disconnect(this);
    }
    canvas_ = canvas;
    delete minimap_;
    minimap_ = new board::Minimap(canvas);
    minimap_->setFixedHeight(kit::scaled(150));
    static_cast<QBoxLayout*>(layout())->insertWidget(0, minimap_);
    minimap_->setVisible(pages_->currentIndex() != BalancePage);
    canvas->setRacesShown(overlay_->isChecked());
    history_->setStack(&canvas->document().history());
    balance_->setCanvas(canvas);
    connect(&canvas->document(), &Document::reviewed, this, &Inspector::showReview);
    showReview();
}

void Inspector::showProblems() {
    turnTo(ProblemsPage);
}

void Inspector::showFairness() {
    turnTo(FairnessPage);
}

QSize Inspector::sizeHint() const {
    return {kit::scaled(292), QWidget::sizeHint().height()};
}

void Inspector::turnTo(int page) {
    parentWidget()->show();
    pages_->setCurrentIndex(page);
}

void Inspector::showReview() {
    const Document& document = canvas_->document();
    problems_->setProblems(document.problems());
    fairness_->setFairness(document.map(), document.fairness());
}

} // namespace hexmarch::editor
