#include "ui/debug/pages/branch_page.hpp"

#include "core/ai/review.hpp"
#include "ui/battle/battle_screen.hpp"
#include "ui/debug/controls/change_picker.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QHeaderView>
#include <QLabel>
#include <QStandardItemModel>
#include <QTableView>

namespace hexmarch::debug {

namespace {

/// The order, and under it the reason.
QStandardItem* decisionCell(const Subject* subject, const QColor& colour) {
    QString words = QStringLiteral("–");
    if (subject) {
        const ai::Decision& decision = subject->decision;
        words = candidateText({.order = decision.order, .goal = decision.goal}, subject->state());
        words += subject->hasReason() ? '\n' + kit::text(decision.why) : QString();
    }
    QStandardItem* cell = textCell(words);
    cell->setForeground(colour);
    return cell;
}

} // namespace

void BranchPage::enter() {
    // While a person is to move, the point to branch from is the present.
    if (!inspector().isPinned() && !inspector().isFogged() &&
        !inspector().conductor().awaitsOrder()) {
        inspector().pinSubject();
        refresh();
    }
}

void BranchPage::refresh() {
    if (inspector().isFogged()) {
        setNotice(tr("A branch plays on the true position, which the fog hides."), true);
        return;
    }
    setNotice({});
    picker_->drop();
    showControls();
    draw();
}

void BranchPage::forget() {
    if (job_) {
        job_->cancel();
    }
    branches_.clear();
    origin_.reset();
    steps_.clear();
    listPairings();
}

Mind BranchPage::realMind(rules::PlayerId side) const {
    const Mind seated{inspector().match().seats()[side]};
    return seated.isBuiltIn() ? seated : coach();
}

Branch BranchPage::fromBoard() const {
    const Subject* subject = inspector().isPinned() ? inspector().subject() : nullptr;
    Branch branch;
    if (branches_.empty()) {
        branch.index = subject ? subject->index : inspector().conductor().index();
        branch.seed = inspector().match().seed();
        for (rules::PlayerId side = 0; side < std::ssize(inspector().match().seats()); ++side) {
            branch.minds.push_back(realMind(side));
        }
    } else {
        branch = branches_.back();
        branch.turns = 1;
    }
    branch.moment = subject ? subject->moment
                            : std::make_shared<rules::Moment>(inspector().conductor().moment());
    return branch;
}

bool BranchPage::click(Hex at) {
    const bool onUnit = inspector().screen().shownView().known().unitAt(at) != nullptr;
    if (inspector().isFogged() || (onUnit && !picker_->actsOnUnits())) {
        return false;
    }
    Branch next = fromBoard();
    std::optional<Result<rules::Moment>> changed = picker_->apply(*next.moment, at);
    if (!changed) {
        draw();
    } else if (!*changed) {
        kit::toast(this, kit::text(changed->error()));
    } else {
        next.moment = std::make_shared<rules::Moment>(std::move(**changed));
        change(std::move(next));
    }
    return true;
}

void BranchPage::change(Branch next) {
    if (branches_.empty() && inspector().isPinned() && inspector().subject()) {
        origin_ = *inspector().subject();
    }
    branches_.push_back(std::move(next));
    run();
}

void BranchPage::changeMind(const std::function<void(Mind&)>& edit) {
    Branch next = fromBoard();
    const rules::PlayerId side = next.moment->state().toMove();
    // Trying one weight after another should not creep forward through the turn.
    if (!branches_.empty() && branches_.back().moment->state().toMove() == side) {
        next = branches_.back();
    }
    edit(next.minds[side]);
    change(std::move(next));
}

void BranchPage::undo() {
    branches_.pop_back();
    if (!branches_.empty()) {
        run();
        return;
    }
    const std::optional<Subject> origin = origin_;
    forget();
    origin ? inspector().pin(*origin) : inspector().screen().showPresent();
}

void BranchPage::playOn() {
    if (branches_.empty()) {
        change(fromBoard());
    } else {
        ++branches_.back().turns;
        run();
    }
}

void BranchPage::run() {
    if (job_) {
        job_->cancel();
    }
    const Branch branch = branches_.back();
    steps_.clear();
    listPairings();
    inspector().pin({Subject::Origin::Branch, branch.index, branch.moment,
                     branch.minds[branch.moment->state().toMove()]});
    job_ = kit::Job::run(
        this,
        [branch](const kit::Job::Control& control) { return playOut(branch, control.stop()); },
        [this](Result<std::vector<Subject>> steps) { present(std::move(steps)); });
    job_->showProgress(this, tr("Playing the branch…"));
    connect(job_, &kit::Job::cancelled, this, [this] { status_->setText(tr("Cancelled.")); });
}

void BranchPage::present(Result<std::vector<Subject>> steps) {
    if (!steps || steps->empty()) {
        status_->setText(steps ? tr("The game is over in this position.")
                               : kit::text(steps.error()));
        return;
    }
    steps_ = std::move(*steps);
    listPairings();
    // The decision that the question was about, or else the start of the newest turn.
    const bool asksOfOrigin = origin_ && branches_.back().turns == 1;
    auto wanted = std::ranges::find_if(pairings_, [&](const Pairing& pairing) {
        const Subject* step = pairing.branched ? &steps_[*pairing.branched] : nullptr;
        return asksOfOrigin ? (step ? sameActor(step->decision.order, origin_->decision.order)
                                    : pairing.real == origin_->index)
                            : step && step->player() == steps_.back().player() &&
                                  step->state().day() == steps_.back().state().day();
    });
    const int row = wanted != pairings_.end() ? static_cast<int>(wanted - pairings_.begin()) : 0;
    table_.view->selectRow(row);
    table_.view->scrollTo(table_.model->index(row, 0), QAbstractItemView::PositionAtTop);
}

void BranchPage::listPairings() {
    const ai::Match& match = inspector().match();
    table_.setColumns({tr("In the game"), tr("In the branch")});
    table_.view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    pairings_ = pairUp(match.game().history(), branches_.empty() ? 0 : branches_.front().index,
                       inspector().horizon(), steps_);
    int changes = 0;
    for (const Pairing& pairing : pairings_) {
        const Subject* now = pairing.branched ? &steps_[*pairing.branched] : nullptr;
        std::optional<Subject> old;
        if (pairing.real) {
            old = playedAt(match, *pairing.real);
        } else if (origin_ && origin_->origin != Subject::Origin::Played &&
                   sameActor(origin_->decision.order, now->decision.order)) {
            old = origin_;
        }
        const bool same = old && now && ai::sameEffect(old->decision.order, now->decision.order) &&
                          (!old->hasReason() || old->decision.route == now->decision.route);
        changes += same ? 0 : 1;
        table_.model->appendRow(
            {decisionCell(old ? &*old : nullptr, same ? kit::colour::muted : rivalInk),
             decisionCell(now, same ? kit::colour::muted : chosenInk)});
    }
    if (branches_.empty()) {
        status_->setText(tr("Click a hex on the board to change it."));
    } else {
        status_->setText(
            steps_.empty() ? tr("Thinking…")
                           : tr("Orders that differ: %1 of %2").arg(changes).arg(pairings_.size()));
    }
}

void BranchPage::showPairing() {
    const QModelIndexList rows = table_.view->selectionModel()->selectedRows();
    if (!rows.isEmpty() && pairings_[rows.front().row()].branched) {
        inspector().pin(steps_[*pairings_[rows.front().row()].branched]);
    } else if (!rows.isEmpty()) {
        inspector().pin(steps_.front());
    }
}

void BranchPage::draw() {
    Sketch sketch;
    const QModelIndexList rows = table_.view->selectionModel()->selectedRows();
    if (!rows.isEmpty() && pairings_[rows.front().row()].real) {
        const Subject real = playedAt(inspector().match(), *pairings_[rows.front().row()].real);
        sketch.addDecision(real.decision, real.state(), rivalInk);
        sketch.keys = {{rivalInk, tr("In the game")}};
    }
    if (!branches_.empty()) {
        const rules::Battlefield& field = branches_.back().moment->state().field();
        field.shape().forEach([&](Hex at) {
            if (field.terrain(at) != inspector().match().game().field().terrain(at)) {
                sketch.markers.push_back({at, board::Mark::Outline, forbiddenInk});
            }
        });
    }
    if (picker_->lifted()) {
        sketch.markers.push_back({*picker_->lifted(), board::Mark::Pointer, plainInk});
    }
    easel().setSketch(std::move(sketch));
}

} // namespace hexmarch::debug
