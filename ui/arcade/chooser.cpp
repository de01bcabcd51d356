#include "ui/arcade/chooser.hpp"

#include "ui/arcade/arcade.hpp"
#include "ui/arcade/common/high_scores.hpp"
#include "ui/arcade/platformer/run_painter.hpp"
#include "ui/arcade/robots/field_painter.hpp"
#include "ui/arcade/srmario/world_painter.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

namespace hexmarch::arcade {
namespace {

using Illustrator = void (*)(QPainter&, QSize);

/// A click on the picture is a click on its button.
class Poster : public QWidget {
public:
    Poster(Illustrator draw, QPushButton* button) : draw_(draw), button_(button) {
        setMinimumSize(220, 170);
        setMaximumHeight(420);
        setCursor(Qt::PointingHandCursor);
    }

    [[nodiscard]] QSize sizeHint() const override { return {420, 320}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        QPainterPath frame;
        frame.addRoundedRect(rect(), 7, 7);
        painter.setClipPath(frame);
        draw_(painter, size());
    }

    void mouseReleaseEvent(QMouseEvent* event) override {
        if (event->button() == Qt::LeftButton && rect().contains(event->pos())) {
            button_->click();
        }
    }

private:
    Illustrator draw_;
    QPushButton* button_;
};

void drawRobots(QPainter& painter, QSize size) {
    const auto field = robots::parseField(R"(
        ............
        .+.......+..
        ....+.......
        ..*.......#.
        ....*@......
        .+......*.+.
        ...+........
        .......+....
        ............)");
    const int side = std::max(size.width() / 11, size.height() * 4 / 5 / 8);
    const QSize cell(side, side * 5 / 4);
    const robots::FieldPainter art(painter,
                                   {(size.width() - (field->width * cell.width())) / 2,
                                    (size.height() - (field->height * cell.height())) / 2},
                                   cell, false);
    art.floor(*field);
    art.still(*field);
}

void drawMario(QPainter& painter, QSize size) {
    const auto world = srmario::parseWorld(R"(
        ..........
        ..#....#..
        ....###...
        ......#...
        .#........
        ..#.>#..#.
        ..........
        ...##..#..
        ..........
        ..........)");
    const int side = std::max(size.width(), size.height()) / 7;
    const srmario::WorldPainter art(
        painter, {(size.width() / 2) - (5 * side), (size.height() / 2) - (5 * side)}, side);
    art.ground(*world);
    art.loop(foresee(*world, srmario::standardTable, world->mario()));
    art.senses(*world);
    art.mario(world->mario(), world->mario(), 1, false);
}

void drawScroller(QPainter& painter, QSize size) {
    platformer::Run run(platformer::builtInStage());
    run.hero.at = {346, 100};
    run.hero.grounded = false;
    platformer::RunPainter().paint(painter, size, {.run = run, .before = run},
                                   platformer::Fit::Cover);
}

struct Offer {
    Mode mode;
    Illustrator draw;
    QString title;
    QString pitch;
    /// The start of the names of its high-score tables, and a pattern for the best of them.
    QString tables;
    QString best;
};

} // namespace

Chooser::Chooser() : ModeScreen("arcade", tr("Arcade")) {
    const std::array offers{
        Offer{Mode::Robots, drawRobots, tr("Robots"),
              tr("They take a step for each of yours. You have no weapon, so lure them into each "
                 "other, and teleport when you must."),
              "robots own", tr("Best score: %1")},
        Offer{Mode::SrMario, drawMario, tr("SR Mario"),
              tr("A wind-up toy with three feelers and eight rules. Build walls, watch him think, "
                 "and find out what turns him into a chicken."),
              "sr-mario", tr("Longest loop: %1")},
        Offer{Mode::SideScroller, drawScroller, tr("Fox Trot"),
              tr("A side-scroller. Run and jump home through the hills, with one life, 200 "
                 "seconds and a great many beetles."),
              "side-scroller", tr("Best score: %1")}};

    auto* cards = new QHBoxLayout;
    cards->setSpacing(22);
    cards->addStretch();
    for (const Offer& offer : offers) {
        QFrame* card = kit::card();
        card->setMaximumWidth(kit::scaled(520));
        QPushButton* play = kit::button(tr("Play %1").arg(offer.title), "play", kit::Role::Primary);
        play->setAutoDefault(true);
        QLabel* best = kit::label({}, kit::Role::Caption);
        auto* column = new QVBoxLayout(card);
        column->setContentsMargins(14, 14, 14, 16);
        column->setSpacing(9);
        column->addWidget(new Poster(offer.draw, play));
        column->addWidget(kit::label(offer.title, kit::Role::Title));
        column->addWidget(kit::paragraph(offer.pitch, kit::Role::Muted));
        column->addStretch();
        column->addWidget(best);
        column->addWidget(play);
        cards->addWidget(card, 100);
        connect(play, &QPushButton::clicked, this,
                [this, mode = offer.mode] { emit opened(makeScreen(mode)); });
        refreshers_.emplace_back([best, offer] {
            const int points = bestScore(offer.tables);
            best->setText(points > 0 ? offer.best.arg(kit::number(points)) : QString());
        });
        if (focusProxy() == nullptr) {
            setFocusProxy(play);
        }
    }
    cards->addStretch();

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(24, 16, 24, 24);
    layout->addStretch();
    layout->addLayout(cards);
    layout->addStretch();
    setCentralWidget(page);
}

kit::Help Chooser::help() const {
    return {tr("Arcade"),
            tr("Three small games. Each has its own help on F1 and its own debug panel on F12. "
               "Robots and SR Mario are kept as you leave them."),
            {"arcade"}};
}

void Chooser::showEvent(QShowEvent* event) {
    for (const auto& refresh : refreshers_) {
        refresh();
    }
    ModeScreen::showEvent(event);
}

} // namespace hexmarch::arcade
