#include "ui/arcade/robots/side_panel.hpp"

#include "ui/arcade/common/pictures.hpp"
#include "ui/arcade/robots/controls.hpp"
#include "ui/kit/settings.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace hexmarch::arcade::robots {
namespace {

class LegendPicture : public QWidget {
public:
    explicit LegendPicture(QString name) : name_(std::move(name)) { setFixedSize(28, 32); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(kit::colour::parchment);
        painter.drawRoundedRect(rect(), 4, 4);
        drawPicture(painter, "robots/" + name_, QRectF(3, 1, 22, 29));
    }

private:
    QString name_;
};

QWidget* legendEntry(const QString& picture, const QString& glyph, const QString& meaning) {
    auto* entry = new QWidget;
    auto* row = new QHBoxLayout(entry);
    row->setContentsMargins(0, 0, 0, 0);
    row->addWidget(new LegendPicture(picture));
    QLabel* sign = kit::label(glyph, kit::Role::Strong);
    sign->setFixedWidth(kit::scaled(14));
    sign->setAlignment(Qt::AlignCenter);
    row->addWidget(sign);
    row->addWidget(kit::label(meaning, kit::Role::Muted), 1);
    return entry;
}

/// A key as one types it: "y", and "W" for Shift+W.
QString capOf(const kit::Binding& binding) {
    const QString key = binding.keyText();
    if (key.size() == 1) {
        return key.toLower();
    }
    const QKeySequence keys = binding.keys().value(0);
    const bool capital = !keys.isEmpty() && keys[0].keyboardModifiers() == Qt::ShiftModifier &&
                         keys[0].key() >= Qt::Key_A && keys[0].key() <= Qt::Key_Z;
    return capital ? key.right(1) : key;
}

QIcon arrowFor(Cell step) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(kit::colour::accent, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.translate(24, 24);
    if (step == Cell{}) {
        painter.drawEllipse(QPoint(), 6, 6);
    } else {
        painter.rotate(-QLineF({}, pointOf(step)).angle());
        painter.drawLine(-15, 0, 15, 0);
        painter.drawPolyline(QPolygon{{4, -11}, {15, 0}, {4, 11}});
    }
    painter.end();
    return picture;
}

QPushButton* keyCap(const kit::Binding& binding) {
    auto* cap = new QPushButton;
    cap->setObjectName(binding.id());
    cap->setAccessibleName(binding.title());
    cap->setToolTip(binding.title());
    cap->setFocusPolicy(Qt::NoFocus);
    cap->setMinimumWidth(kit::scaled(44));
    const auto follow = [cap, &binding] { cap->setText(kit::plainCaption(capOf(binding))); };
    follow();
    QObject::connect(&kit::settings(), &kit::Settings::keysChanged, cap, follow);
    return cap;
}

} // namespace

SidePanel::SidePanel()
    : level_(kit::label({}, kit::Role::Title)), score_(kit::label({}, kit::Role::Title)),
      tally_(kit::paragraph({}, kit::Role::Muted)), rules_(kit::paragraph({}, kit::Role::Muted)) {
    level_->setObjectName("level");
    score_->setObjectName("score");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 8, 8, 8);
    column->setSpacing(8);
    column->addWidget(makeScoreCard());
    column->addWidget(makeKeysCard());
    column->addWidget(makeLegendCard());
    column->addStretch();
}

QWidget* SidePanel::makeScoreCard() {
    QFrame* card = kit::card();
    auto* grid = new QGridLayout(card);
    grid->setVerticalSpacing(0);
    grid->addWidget(kit::label(tr("Level"), kit::Role::Caption), 0, 0);
    grid->addWidget(kit::label(tr("Score"), kit::Role::Caption), 0, 1, Qt::AlignRight);
    grid->addWidget(level_, 1, 0);
    grid->addWidget(score_, 1, 1, Qt::AlignRight);
    grid->addWidget(tally_, 2, 0, 1, 2);
    grid->addWidget(rules_, 3, 0, 1, 2);
    return card;
}

QWidget* SidePanel::makeKeysCard() {
    QFrame* card = kit::card();
    auto* grid = new QGridLayout(card);
    grid->setSpacing(4);
    grid->addWidget(kit::label(tr("Keys"), kit::Role::Caption), 0, 0, 1, 3);
    const auto add = [&](const kit::Binding& binding, Action action, int row, int column) {
        QPushButton* cap = keyCap(binding);
        connect(cap, &QPushButton::clicked, this, [this, action] { emit chosen(action); });
        grid->addWidget(cap, row, column);
        return cap;
    };
    for (int i = 0; i < std::ssize(allSteps); ++i) {
        QPushButton* cap = add(stepKeys[i], {.step = allSteps[i]}, 1 + (i / 3), i % 3);
        cap->setIcon(arrowFor(allSteps[i]));
        cap->setIconSize({kit::scaled(14), kit::scaled(14)});
        cap->setStyleSheet("padding-left: 0; padding-right: 0");
        grid->setColumnStretch(i % 3, 1);
    }
    int row = 5;
    grid->setRowMinimumHeight(row - 1, 4);
    const auto addTitled = [&](const kit::Binding& binding, Action::Kind kind) {
        QLabel* title = kit::paragraph(binding.title(), kit::Role::Muted);
        title->setIndent(4);
        grid->addWidget(title, row, 1, 1, 2);
        return std::pair<QWidget*, QLabel*>(add(binding, {kind}, row++, 0), title);
    };
    addTitled(teleportKey, Action::Kind::Teleport);
    std::tie(safeTeleport_, safeTeleportTitle_) =
        addTitled(safeTeleportKey, Action::Kind::SafeTeleport);
    addTitled(waitWhileSafeKey, Action::Kind::Run);
    addTitled(waitToEndKey, Action::Kind::WaitToEnd);
    QPushButton* quit = keyCap(quitKey);
    connect(quit, &QPushButton::clicked, this, &SidePanel::quitChosen);
    QLabel* quitTitle = kit::paragraph(quitKey.title(), kit::Role::Muted);
    quitTitle->setIndent(4);
    grid->addWidget(quit, row, 0);
    grid->addWidget(quitTitle, row, 1, 1, 2);
    return card;
}

QWidget* SidePanel::makeLegendCard() {
    QFrame* card = kit::card();
    auto* column = new QVBoxLayout(card);
    column->setSpacing(3);
    fastLegend_ = legendEntry("fast", "#", tr("Fast robot"));
    column->addWidget(legendEntry("player", "@", tr("You")));
    column->addWidget(legendEntry("robot", "+", tr("Robot")));
    column->addWidget(fastLegend_);
    column->addWidget(legendEntry("scrap", "*", tr("Scrap")));
    return card;
}

void SidePanel::display(const Session& session, int best) {
    const Game& game = session.game;
    level_->setText(kit::number(game.level));
    score_->setText(kit::number(game.score));
    tally_->setText(
        tr("Robots: %1 · Best: %2")
            .arg(kit::number(game.field.robotCount()), kit::number(std::max(best, game.score))));
    rules_->setText(titleOfTable(session.highScore().table));
    fastLegend_->setVisible(game.rules.variants.fastRobots);
    safeTeleport_->setVisible(game.rules.variants.safeTeleports);
    safeTeleportTitle_->setVisible(game.rules.variants.safeTeleports);
    safeTeleportTitle_->setText(tr("Safe teleport (%1)").arg(game.safeTeleports));
}

} // namespace hexmarch::arcade::robots
