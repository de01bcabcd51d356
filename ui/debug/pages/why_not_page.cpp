#include "ui/debug/pages/why_not_page.hpp"

#include "ui/battle/battle_screen.hpp"
#include "ui/board/pictures.hpp"
#include "ui/debug/controls/comparison.hpp"
#include "ui/debug/draw/easel.hpp"
#include "ui/debug/inspector.hpp"
#include "ui/debug/model/wording.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QStandardItemModel>
#include <QTableView>

namespace hexmarch::debug {

WhyNotPage::WhyNotPage(Inspector& inspector, Easel& easel)
    : Page(inspector, easel), actor_(new QComboBox(body())),
      prompt_(kit::paragraph({}, kit::Role::Muted, body())),
      table_("attempts", tr("Orders that were not given"), body()),
      comparison_(new Comparison(body())) {
    actor_->setObjectName("actor");
    actor_->setAccessibleName(tr("Unit"));
    actor_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* question = new QHBoxLayout;
    question->addWidget(actor_);
    question->addWidget(prompt_, 1);
    auto* left = new QVBoxLayout;
    left->setSpacing(4);
    left->addLayout(question);
    left->addWidget(table_.view, 1);
    panes()->addLayout(left, 1);
    panes()->addWidget(comparison_, 1);

    connect(actor_, &QComboBox::activated, this, &WhyNotPage::ask);
    connect(table_.view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &WhyNotPage::explain);
    connect(&inspector, &Inspector::subjectChanged, this, [this] { wanted_.reset(); });
    connect(&inspector, &Inspector::unitFound, this, [this](const rules::Unit& unit) {
        wanted_ = unit.id;
        if (isVisible()) {
            chooseActor(unit.id);
            ask();
        }
    });
}

void WhyNotPage::enter() {
    inspector().pinSubject();
}

void WhyNotPage::refresh() {
    const Subject* subject = inspector().subject();
    setNotice(subject ? QString() : tr("Select a decision first: click a unit on the board."));
    if (!subject) {
        listed_.reset();
    } else if (listed_ != subject->moment) {
        listed_ = subject->moment;
        target_.reset();
        listActors();
    }
    ask();
}

void WhyNotPage::listActors() {
    const Subject& subject = *inspector().subject();
    const rules::State& state = subject.state();
    actor_->clear();
    actor_->addItem(kit::icon("build"), tr("A new unit"), 0);
    for (const rules::Unit& unit : state.units()) {
        if (unit.owner == subject.player()) {
            actor_->addItem(board::unitIcon(state.typeOf(unit).look, unit.owner),
                            kit::text(rules::labelOf(unit, state.rules())), unit.id);
        }
    }
    if (subject.decision.order.action == rules::Action::Build) {
        target_ = subject.decision.order.to;
    } else if (subject.unit()) {
        chooseActor(subject.unit()->id);
    } else if (wanted_) {
        chooseActor(*wanted_);
    }
}

void WhyNotPage::chooseActor(rules::UnitId unit) {
    if (const int row = actor_->findData(unit); row >= 0) {
        actor_->setCurrentIndex(row);
    }
}

std::optional<rules::UnitId> WhyNotPage::actor() const {
    return actor_->currentIndex() > 0 ? std::optional(actor_->currentData().toInt()) : std::nullopt;
}

bool WhyNotPage::click(Hex at) {
    const Subject* subject = inspector().subject();
    if (!subject || !inspector().isPinned()) {
        return false;
    }
    const rules::State& state = subject->state();
    const rules::Unit* asked = state.unit(actor().value_or(0));
    if (const rules::Unit* there = state.unitAt(at);
        there && there != asked && there->owner == subject->player()) {
        // A comrade is the next one to ask about, unless it could be boarded or joined, or stands
        // on a town that is wanted.
        const bool isTarget =
            asked &&
            (isPrizeFor(state, *asked, at) || state.typeOf(*there).canCarry(state.typeOf(*asked)) ||
             (there->type == asked->type && there->hp < rules::fullHealth));
        if (!isTarget && subject->origin == Subject::Origin::Played) {
            return false;
        }
        if (!isTarget) {
            chooseActor(there->id);
            target_.reset();
            ask();
            return true;
        }
    }
    target_ = at;
    ask();
    return true;
}

void WhyNotPage::ask() {
    if (job_) {
        job_->cancel();
    }
    const Subject* subject = inspector().subject();
    if (!subject || !target_) {
        prompt_->setText(actor() ? tr("Click a hex or an enemy on the board.")
                                 : tr("Click where it would be built."));
        present({});
        return;
    }
    const std::span<const ai::Candidate> listed = inspector().candidates();
    const rules::PlayerView view = subject->view();
    Answer answer{attemptsAt(view.known(), actor(), *target_, listed)};
    if (!listed.empty()) {
        answer.given = listed.front();
    }
    // A person or an outside bot cannot be asked, so the coach scores its order and the rivals
    // alike.
    const bool coached = !subject->hasReason() || subject->mind.isOutsideBot();
    const Mind mind = coached ? coach() : subject->mind;
    const std::shared_ptr<const Study>& studied = inspector().study();
    prompt_->setText(
        coached || studied
            ? tr("At %1, as %2 scores it:").arg(placeText(*target_), kit::text(mind.title()))
            : tr("At %1, by the rules:").arg(placeText(*target_)));
    present(answer);
    if (!coached && !studied) {
        return;
    }
    job_ = kit::Job::run(
        this,
        [answer = std::move(answer), mind, order = subject->decision.order,
         question = coached ? ai::Question{view, {}, inspector().match().seed()}
                            : studied->question](const kit::Job::Control& control) mutable {
            if (const auto player = mind.make()) {
                appraise(answer.attempts, **player, question, control.stop());
                if (!answer.given) {
                    answer.given = (*player)->appraise(question.view, question.plan,
                                                       {.seed = question.seed}, order);
                }
            }
            return answer;
        },
        [this, moment = subject->moment](Answer scored) {
            if (inspector().subject() && inspector().subject()->moment == moment) {
                present(std::move(scored));
            }
        });
    job_->showBusy(this);
}

void WhyNotPage::present(Answer answer) {
    table_.setColumns({tr("Order"), tr("Score")});
    answer_ = std::move(answer);
    const std::optional<rules::PlayerView> view =
        answer_.attempts.empty() ? std::nullopt : std::optional(inspector().subject()->view());
    for (const Attempt& attempt : answer_.attempts) {
        QStandardItem* score = attempt.scored      ? numberCell(attempt.candidate.score())
                               : attempt.forbidden ? textCell(tr("Not allowed"))
                                                   : textCell(tr("Allowed"));
        if (attempt.forbidden) {
            score->setForeground(kit::colour::bad);
        }
        table_.model->appendRow({textCell(candidateText(attempt.candidate, view->known())), score});
    }
    table_.fit(0);
    if (answer_.attempts.empty()) {
        explain();
        return;
    }
    // The question is about what was not done.
    const bool givenLeads = answer_.attempts.size() > 1 && answer_.given &&
                            answer_.given->order == answer_.attempts.front().candidate.order;
    table_.view->selectRow(givenLeads ? 1 : 0);
}

void WhyNotPage::explain() {
    const QModelIndexList rows = table_.view->selectionModel()->selectedRows();
    Sketch sketch;
    if (rows.isEmpty()) {
        comparison_->say({});
    } else {
        const Attempt& attempt = answer_.attempts[rows.front().row()];
        const rules::PlayerView view = inspector().subject()->view();
        if (attempt.forbidden) {
            comparison_->say(kit::text(*attempt.forbidden), true);
            sketch.markers.push_back({*target_, board::Mark::Cross, forbiddenInk});
        } else {
            sketch.addCandidate(attempt.candidate, view.known(), rivalInk);
            sketch.keys = {{rivalInk, tr("Asked about")}};
            if (!attempt.scored) {
                comparison_->say(tr("The rules allow it."));
            } else if (!answer_.given || answer_.given->order == attempt.candidate.order) {
                comparison_->list(attempt.candidate.terms);
            } else {
                comparison_->compare(tr("Given"), answer_.given->terms, tr("This"),
                                     attempt.candidate.terms);
            }
        }
    }
    if (isVisible()) {
        easel().setSketch(std::move(sketch));
    }
}

} // namespace hexmarch::debug
