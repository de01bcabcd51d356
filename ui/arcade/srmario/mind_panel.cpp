#include "ui/arcade/srmario/mind_panel.hpp"

#include "ui/arcade/common/pictures.hpp"
#include "ui/audio/audio.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace hexmarch::arcade::srmario {
namespace {

/// The order in which the textbook lists them: forward, then right, then left.
constexpr std::array<Stimulus, 8> tableOrder{0b000, 0b100, 0b001, 0b010,
                                             0b110, 0b101, 0b111, 0b011};

class RuleRow : public QAbstractButton {
public:
    RuleRow(Sandbox& sandbox, Stimulus stimulus) : sandbox_(sandbox), stimulus_(stimulus) {
        setObjectName("rule " + MindPanel::digitsOf(stimulus));
        setFixedHeight(kit::scaled(32));
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setCursor(Qt::PointingHandCursor);
        setToolTip(MindPanel::tr("What he does when he senses this. Click to change it."));
        connect(this, &QAbstractButton::clicked, this, [this] {
            Setup setup = sandbox_.setup();
            setup.table[stimulus_] = static_cast<Response>((static_cast<int>(response()) + 1) % 3);
            sandbox_.replace(setup);
            audio::play("click");
        });
        const auto follow = [this] {
            setAccessibleName(MindPanel::digitsOf(stimulus_) + ' ' +
                              MindPanel::titleOf(response()));
            update();
        };
        follow();
        connect(&sandbox, &Sandbox::changed, this, follow);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const bool firing = sandbox_.upcoming().stimulus == stimulus_;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? QPen(kit::colour::text) : QPen(Qt::NoPen));
        painter.setBrush(firing         ? kit::colour::accent
                         : underMouse() ? kit::colour::raised
                                        : kit::colour::window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

        const int side = height() - 10;
        for (int i = 0; i < 3; ++i) {
            const QRectF square(6 + (i * (side + 2)), 5, side, side);
            if ((stimulus_ & (0b100 >> i)) != 0) {
                drawPicture(painter, "srmario/wall", square);
            } else {
                painter.fillRect(square, QColor(0xc3d092));
            }
        }
        const QColor ink = firing ? kit::colour::ink : kit::colour::text;
        painter.setPen(ink);
        painter.setFont(kit::font(firing ? kit::Role::Strong : kit::Role::Plain));
        QRect rest = rect().adjusted((3 * side) + 22, 0, -8, 0);
        painter.drawText(rest, Qt::AlignVCenter, MindPanel::digitsOf(stimulus_));
        rest.setLeft(rest.left() + kit::scaled(40));
        constexpr std::array icons{"up", "redo", "undo"};
        kit::icon(icons[static_cast<int>(response())], ink)
            .paint(&painter, QRect(rest.left(), 7, height() - 14, height() - 14));
        rest.setLeft(rest.left() + height() - 6);
        painter.drawText(rest, Qt::AlignVCenter, MindPanel::titleOf(response()));
        if (response() != standardTable[stimulus_]) {
            kit::icon("edit", ink)
                .paint(&painter, QRect(width() - 24, (height() - 16) / 2, 16, 16));
        }
    }

private:
    [[nodiscard]] Response response() const { return sandbox_.setup().table[stimulus_]; }

    Sandbox& sandbox_;
    Stimulus stimulus_;
};

} // namespace

MindPanel::MindPanel(Sandbox& sandbox)
    : sandbox_(sandbox), fate_(kit::paragraph({}, kit::Role::Heading)), why_(kit::paragraph()),
      chickens_(kit::paragraph({}, kit::Role::Muted)) {
    QFrame* rules = kit::card();
    auto* rows = new QVBoxLayout(rules);
    rows->setSpacing(3);
    rows->addWidget(kit::label(tr("His whole mind"), kit::Role::Caption));
    rows->addWidget(kit::paragraph(tr("He feels for a wall ahead-left (L), ahead (F) and "
                                      "ahead-right (R). The lit rule fires next."),
                                   kit::Role::Muted));
    rows->addSpacing(4);
    for (const Stimulus stimulus : tableOrder) {
        rows->addWidget(new RuleRow(sandbox, stimulus));
    }
    QPushButton* reset = kit::button(tr("Reset the rules"), "restart", kit::Role::Flat);
    reset->setObjectName("reset");
    reset->setFocusPolicy(Qt::TabFocus);
    reset->setToolTip(tr("Puts back the textbook's eight rules."));
    connect(reset, &QPushButton::clicked, this, [this] { sandbox_.replace({sandbox_.world()}); });
    chickens_->setObjectName("chickens");
    chickens_->setToolTip(tr("Of all the ways to have eight neighbours and a heading, those in "
                             "which these rules turn him for ever."));
    rows->addSpacing(4);
    rows->addWidget(chickens_);
    rows->addWidget(reset, 0, Qt::AlignRight);
    reset_ = reset;

    QFrame* future = kit::card();
    fate_->setObjectName("fate");
    why_->setObjectName("why");
    auto* lines = new QVBoxLayout(future);
    lines->setSpacing(3);
    lines->addWidget(kit::label(tr("His fate"), kit::Role::Caption));
    lines->addWidget(fate_);
    lines->addWidget(why_);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(8);
    column->addWidget(rules);
    column->addWidget(future);
    column->addStretch();
    connect(&sandbox, &Sandbox::changed, this, &MindPanel::refresh);
    refresh();
}

QString MindPanel::titleOf(Response response) {
    return std::array{tr("Go forward"), tr("Turn right"),
                      tr("Turn left")}[static_cast<int>(response)];
}

QString MindPanel::titleOf(Heading heading) {
    return std::array{tr("North"), tr("East"), tr("South"), tr("West")}[static_cast<int>(heading)];
}

QString MindPanel::digitsOf(Stimulus stimulus) {
    return QString("%1").arg(stimulus, 3, 2, QChar('0'));
}

QString MindPanel::whyStuck() const {
    QStringList lines;
    for (const Pose pose : sandbox_.destiny().cycle) {
        const Stimulus stimulus = sense(sandbox_.world(), pose);
        lines << tr("%1: senses %2 → %3")
                     .arg(titleOf(pose.heading), digitsOf(stimulus),
                          titleOf(sandbox_.setup().table[stimulus]));
    }
    // In one order, whichever way he happens to face.
    lines.sort();
    return lines.join('\n');
}

void MindPanel::refresh() {
    const Destiny& destiny = sandbox_.destiny();
    const bool there = destiny.approach.empty();
    const QString cell = QString::fromStdString(toText(destiny.cycle.front().at));
    QStringList why;
    if (!there) {
        why << tr("Actions until then: %1.").arg(destiny.approach.size());
    }
    switch (destiny.fate) {
    case Fate::Loop:
        fate_->setText(there ? tr("He walks a loop") : tr("He will walk a loop"));
        why << tr("The blue round takes %1 actions, and he repeats it for ever.")
                   .arg(destiny.cycle.size());
        break;
    case Fate::Chicken:
        fate_->setText(there ? tr("He is a chicken!") : tr("He will become a chicken"));
        why << tr("At %1 each turn leads to another, and he cannot remember the last:").arg(cell)
            << whyStuck();
        break;
    case Fate::Blocked:
        fate_->setText(there ? tr("He is pushing at a wall") : tr("He will walk into a wall"));
        why << tr("At %1 his rule sends him on although the way is shut:").arg(cell) << whyStuck();
        break;
    }
    why_->setText(why.join('\n'));
    chickens_->setText(
        tr("Chickens: %1 of %2 situations")
            .arg(kit::number(countChickens(sandbox_.setup().table)), kit::number(situationCount)));
    reset_->setEnabled(sandbox_.setup().table != standardTable);
}

} // namespace hexmarch::arcade::srmario
