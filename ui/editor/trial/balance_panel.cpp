#include "ui/editor/trial/balance_panel.hpp"

#include "core/io/limits.hpp"
#include "ui/board/layers.hpp"
#include "ui/board/pictures.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/trial/balance_chart.hpp"
#include "ui/editor/trial/balance_test.hpp"
#include "ui/editor/trial/readiness.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>

namespace hexmarch::editor {

BalancePanel::BalancePanel(QWidget* parent)
    : QWidget(parent), player_(new QComboBox), games_(numberBox(tr("Games"), 2, 5000, 50)),
      days_(numberBox(tr("Day limit"), 1, io::maxDay, 5)), run_(kit::button(tr("Run"), "play")),
      progress_(new QProgressBar), note_(kit::paragraph({}, kit::Role::Muted)),
      finding_(kit::paragraph()), chart_(new BalanceChart),
      heat_(new QCheckBox(tr("Show where they fought"))), list_(new QListWidget) {
    player_->setAccessibleName(tr("Computer player"));
    player_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const auto& [seat, title] : computerPlayers()) {
        player_->addItem(title, seat);
    }
    player_->setCurrentIndex(std::max(0, player_->findData(usualComputer)));
    games_->setValue(100);
    days_->setValue(30);
    days_->setToolTip(tr("After this day, most properties win. A map's own limit comes first."));
    run_->setObjectName("run");
    note_->setObjectName("balanceNote");
    progress_->setAccessibleName(tr("Games played"));
    progress_->setFormat("%v / %m");

    auto* counts = new QHBoxLayout;
    counts->addWidget(kit::label(tr("Games")));
    counts->addWidget(games_, 1);
    counts->addWidget(kit::label(tr("Days")));
    counts->addWidget(days_, 1);
    auto* who = new QHBoxLayout;
    who->addWidget(player_, 1);
    who->addWidget(run_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->addLayout(counts);
    column->addLayout(who);
    column->addWidget(progress_);
    column->addWidget(note_);
    column->addWidget(results_ = makeResults(), 1);
    column->addStretch();
    connect(run_, &QPushButton::clicked, this,
            [this] { test_->running() ? test_->cancel() : start(); });
}

QWidget* BalancePanel::makeResults() {
    finding_->setObjectName("finding");
    heat_->setChecked(true);
    list_->setObjectName("games");
    list_->setAccessibleName(tr("Games"));
    list_->setUniformItemSizes(true);
    list_->setMinimumHeight(kit::scaled(90));
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QPushButton* watch = kit::button(tr("Watch this game"), "eye");
    watch->setObjectName("watch");
    const auto replay = [this] {
        if (list_->currentRow() >= 0) {
            test_->replay(test_->tally().bouts()[list_->currentRow()], this);
        }
    };
    connect(watch, &QPushButton::clicked, this, replay);
    connect(list_, &QListWidget::itemActivated, this, replay);
    connect(heat_, &QCheckBox::toggled, this, &BalancePanel::showHeat);

    auto* results = new QWidget;
    auto* column = new QVBoxLayout(results);
    column->setContentsMargins({});
    column->addWidget(finding_);
    column->addWidget(chart_);
    column->addWidget(heat_);
    column->addWidget(list_, 1);
    column->addWidget(watch);
    return results;
}

void BalancePanel::setCanvas(Canvas* canvas) {
    if (canvas_) {
        canvas_->document().disconnect(this);
        test_->disconnect(this);
    }
    canvas_ = canvas;
    test_ = canvas->findChild<BalanceTest*>();
    if (!test_) {
        test_ = new BalanceTest(canvas->document().rules(), canvas);
    }
    connect(test_, &BalanceTest::advanced, this, &BalancePanel::refresh);
    connect(test_, &BalanceTest::replayed, this, &BalancePanel::replayRequested);
    connect(test_, &BalanceTest::failed, this, [this](const Phrase& why) {
        kit::showError(this, tr("The test has stopped"), kit::text(why));
    });
    connect(&canvas->document(), &Document::reviewed, this, &BalancePanel::refresh);
    list_->clear();
    refresh();
}

void BalancePanel::start() {
    if (readyToPlay(canvas_->document(), this)) {
        // Stopping lists the old games once more, so it comes before the list is emptied.
        test_->cancel();
        list_->clear();
        test_->start({canvas_->document().map(), player_->currentData().toString().toStdString(),
                      games_->value(), days_->value()});
    }
}

void BalancePanel::showEvent(QShowEvent* /*event*/) {
    showHeat();
}

void BalancePanel::hideEvent(QHideEvent* /*event*/) {
    if (canvas_) {
        canvas_->removeLayer("fighting");
    }
}

void BalancePanel::refresh() {
    const int played = static_cast<int>(test_->tally().bouts().size());
    run_->setText(test_->running() ? tr("Stop") : tr("Run"));
    run_->setIcon(kit::icon(test_->running() ? "stop" : "play"));
    progress_->setVisible(test_->running());
    progress_->setRange(0, test_->plan().games);
    progress_->setValue(played);
    days_->setEnabled(!canvas_->document().map().goal.days);
    note_->setText(played == 0 ? tr("The computer plays every side, many times over. Keep "
                                    "editing while it does.")
                               : tr("The map has changed since this test began."));
    note_->setVisible(played == 0 || !isCurrent());
    results_->setVisible(played > 0);
    if (played > 0) {
        finding_->setText(finding());
        chart_->setTally(test_->tally(), test_->plan().map);
        listGames();
    }
    showHeat();
}

void BalancePanel::listGames() {
    const Tally& tally = test_->tally();
    for (const Bout& bout : std::span(tally.bouts()).subspan(list_->count())) {
        const auto winner = std::ranges::find_if(tally.teams(), [&](const mapping::Team& team) {
            return bout.outcome.winners[team[0]];
        });
        const QString number = QString::number(bout.number + 1);
        const QString day = QString::number(bout.days);
        if (winner == tally.teams().end()) {
            new QListWidgetItem(board::emblemIcon({}), tr("%1: a draw on day %2").arg(number, day),
                                list_);
            continue;
        }
        const QString words = bout.outcome.ending == rules::Ending::Days
                                  ? tr("%1: %2 leads at the limit, day %3")
                                  : tr("%1: %2 wins on day %3");
        new QListWidgetItem(
            board::emblemIcon((*winner)[0]),
            words.arg(number, kit::text(mapping::nameOfTeam(test_->plan().map, *winner)), day),
            list_);
    }
    if (list_->currentRow() < 0) {
        list_->setCurrentRow(0);
    }
}

void BalancePanel::showHeat() {
    const board::Values& fighting = test_->tally().fighting();
    if (heat_->isChecked() && isVisible() && fighting.shape() == canvas_->scene().shape()) {
        // Over many games there is a little fighting everywhere, so the quiet hexes stay clear.
        const double most = std::ranges::max(fighting.cells()).value_or(1);
        hex::Grid<QRgb> glow(fighting.shape());
        fighting.shape().forEach([&](hex::Hex hex) {
            const double heat = std::sqrt(fighting[hex].value_or(0) / std::max(most, 1.0));
            glow[hex] =
                qRgba(255, qRound(220 - (120 * heat)), 0, qRound(std::max(0.0, heat - 0.2) * 250));
        });
        canvas_->setLayer("fighting", board::tintLayer(std::move(glow)));
    } else {
        canvas_->removeLayer("fighting");
    }
}

bool BalancePanel::isCurrent() const {
    const rules::Map& tested = test_->plan().map;
    rules::Map now = canvas_->document().map();
    now.name = tested.name;
    now.author = tested.author;
    now.description = tested.description;
    now.messages = tested.messages;
    return now == tested;
}

QString BalancePanel::finding() const {
    const Tally& tally = test_->tally();
    std::vector<int> lengths;
    int unfinished = 0;
    for (const Bout& bout : tally.bouts()) {
        lengths.push_back(bout.days);
        unfinished += bout.outcome.ending == rules::Ending::Days ? 1 : 0;
    }
    std::ranges::sort(lengths);
    QString verdict = tr("No side is ahead by more than luck.");
    if (const std::optional<mapping::Team> team = tally.outlier()) {
        const bool ahead =
            tally.scoreOf(*team).share * static_cast<double>(tally.teams().size()) > 1;
        verdict = (ahead ? tr("%1 wins more than its share.") : tr("%1 wins less than its share."))
                      .arg(kit::text(mapping::nameOfTeam(test_->plan().map, *team)));
    }
    if (tally.outlier() && canvas_->document().fairness().verdict == mapping::Verdict::Even &&
        isCurrent()) {
        verdict += '\n' + tr("The map is even on paper, so turn order is the likely cause. Try "
                             "more funds for the side that loses.");
    }
    return verdict + '\n' +
           tr("A typical game ends on day %1; %2 of %3 ran to the limit.")
               .arg(lengths[lengths.size() / 2])
               .arg(unfinished)
               .arg(lengths.size());
}

} // namespace hexmarch::editor
