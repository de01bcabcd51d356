// The branch page's widgets. What they do is in branch_page.cpp.

#include "core/ai/roster.hpp"
#include "ui/debug/controls/change_picker.hpp"
#include "ui/debug/controls/weights_editor.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/pages/branch_page.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

namespace hexmarch::debug {

BranchPage::BranchPage(Inspector& inspector, Easel& easel)
    : Page(inspector, easel), picker_(new ChangePicker(inspector.match().game().field(), body())),
      undo_(new QAction(kit::icon("undo"), tr("Undo the last change"), this)),
      player_(new QComboBox(body())), funds_(new QSpinBox(body())),
      weights_(new WeightsEditor(body())),
      saveWeights_(new QAction(kit::icon("save"), tr("Save the weights…"), this)),
      loadWeights_(new QAction(kit::icon("open"), tr("Load weights…"), this)),
      playOn_(kit::button({}, "play", kit::Role::Flat, body())),
      status_(kit::paragraph({}, kit::Role::Muted, body())),
      table_("pairings", tr("The game and the branch"), body()) {
    playOn_->setObjectName("playOn");
    status_->setObjectName("branchStatus");
    undo_->setObjectName("undoChange");
    saveWeights_->setObjectName("saveWeights");

    table_.view->verticalHeader()->setDefaultSectionSize((2 * fontMetrics().lineSpacing()) + 8);
    auto* top = new QHBoxLayout;
    top->addWidget(status_, 1);
    top->addWidget(playOn_);
    auto* right = new QVBoxLayout;
    right->setSpacing(2);
    right->addLayout(top);
    right->addWidget(table_.view, 1);
    panes()->addLayout(buildControls(), 2);
    panes()->addLayout(right, 3);
    connectControls();
    listPairings();
}

QBoxLayout* BranchPage::buildControls() {
    player_->setObjectName("branchPlayer");
    player_->setAccessibleName(tr("Who decides in the branch"));
    player_->setToolTip(player_->accessibleName());
    player_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    for (const Mind& mind : builtInMinds()) {
        player_->addItem(kit::text(mind.title()), QString::fromStdString(mind.seat));
    }
    funds_->setObjectName("branchFunds");
    funds_->setAccessibleName(tr("Funds of the side to move"));
    funds_->setToolTip(funds_->accessibleName());
    funds_->setRange(0, rules::maxFunds);
    funds_->setSingleStep(1000);
    funds_->setGroupSeparatorShown(true);
    funds_->setKeyboardTracking(false);
    funds_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* first = new QHBoxLayout;
    first->addWidget(picker_, 1);
    for (QAction* action : {undo_, loadWeights_, saveWeights_}) {
        first->addWidget(kit::toolButton(action, body()));
    }
    auto* coins = new QLabel(body());
    coins->setPixmap(kit::icon("coins").pixmap(QSize(18, 18), devicePixelRatio()));
    auto* second = new QHBoxLayout;
    second->addWidget(player_, 1);
    second->addWidget(coins);
    second->addWidget(funds_, 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(4);
    column->addLayout(first);
    column->addLayout(second);
    column->addWidget(weights_, 100);
    column->addStretch();
    return column;
}

void BranchPage::connectControls() {
    connect(undo_, &QAction::triggered, this, &BranchPage::undo);
    connect(playOn_, &QPushButton::clicked, this, &BranchPage::playOn);
    connect(saveWeights_, &QAction::triggered, weights_, &WeightsEditor::save);
    connect(loadWeights_, &QAction::triggered, weights_, &WeightsEditor::load);
    connect(player_, &QComboBox::activated, this, [this] {
        changeMind(
            [this](Mind& mind) { mind.seat = player_->currentData().toString().toStdString(); });
    });
    connect(weights_, &WeightsEditor::changed, this,
            [this] { changeMind([this](Mind& mind) { mind.weights = weights_->weights(); }); });
    connect(funds_, &QSpinBox::valueChanged, this, [this](int funds) {
        Branch next = fromBoard();
        next.moment = std::make_shared<rules::Moment>(withFunds(*next.moment, funds));
        change(std::move(next));
    });
    connect(table_.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &BranchPage::showPairing);
    connect(&inspector(), &Inspector::subjectChanged, this, [this] {
        const Subject* subject = inspector().subject();
        if (!branches_.empty() && (!subject || subject->origin != Subject::Origin::Branch)) {
            forget();
            showControls();
        }
    });
}

void BranchPage::showControls() {
    const Branch branch = fromBoard();
    const rules::State& state = branch.moment->state();
    const Mind& mind = branch.minds[state.toMove()];
    const QString seat = QString::fromStdString(mind.seat);
    if (player_->findData(seat) < 0) {
        player_->addItem(kit::text(mind.title()), seat);
    }
    player_->setCurrentIndex(player_->findData(seat));
    const QSignalBlocker quiet(funds_);
    funds_->setValue(state.funds(state.toMove()));
    const std::optional<ai::Weights> usual = Mind{mind.seat}.weightsInUse();
    if (usual) {
        weights_->setWeights(mind.weights.value_or(*usual), *usual);
    }
    weights_->setVisible(usual.has_value());
    saveWeights_->setEnabled(usual.has_value());
    loadWeights_->setEnabled(usual.has_value());
    undo_->setEnabled(!branches_.empty());
    playOn_->setText(branches_.empty() ? tr("Play from here") : tr("Play another turn"));
}

} // namespace hexmarch::debug
