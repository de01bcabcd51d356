#include "ui/battle/panels/cards.hpp"

#include "ui/battle/panels/matchup_strips.hpp"
#include "ui/battle/wording.hpp"
#include "ui/board/pictures.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QGridLayout>
#include <QLabel>
#include <QPainter>

namespace hexmarch::battle {

/// Health as a bar with its number, and the part that an attack would take as a hatched end.
class HealthBar : public QWidget {
public:
    HealthBar() { setFixedHeight(kit::scaled(16)); }

    void setHealth(int health, int loss = 0) {
        health_ = health;
        loss_ = loss;
        setAccessibleName(caption());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        const auto fill = [&](int health, const QBrush& brush) {
            painter.setBrush(brush);
            painter.drawRoundedRect(QRectF(0, 0, width() * health / 100.0, height()), 4, 4);
        };
        const int left = health_ - loss_;
        fill(rules::fullHealth, kit::colour::well);
        fill(health_, kit::colour::bad.darker(330));
        fill(health_, QBrush(kit::colour::bad.darker(130), Qt::BDiagPattern));
        fill(left, (left > 50   ? kit::colour::good
                    : left > 25 ? kit::colour::accent
                                : kit::colour::bad)
                       .darker(left > 25 ? 185 : 130));
        painter.setPen(kit::colour::text);
        painter.setFont(kit::font(kit::Role::Caption));
        painter.drawText(rect(), Qt::AlignCenter, caption());
    }

private:
    [[nodiscard]] QString caption() const {
        return loss_ > 0 ? QString("%1 → %2").arg(health_).arg(health_ - loss_)
                         : QString::number(health_);
    }

    int health_ = 0;
    int loss_ = 0;
};

QGridLayout* cardGrid(QFrame* card, const QString& name) {
    kit::setRole(card, kit::Role::Card);
    card->setAccessibleName(name);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(9, 7, 9, 7);
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    return grid;
}

namespace {

void showLines(QLabel* label, const QStringList& lines) {
    label->setText(lines.join('\n'));
    label->setVisible(!lines.isEmpty());
}

} // namespace

void setPicture(QLabel* label, const QIcon& icon, int size) {
    label->setPixmap(
        icon.pixmap(QSize(kit::scaled(size), kit::scaled(size)), label->devicePixelRatio()));
}

UnitCard::UnitCard()
    : picture_(new QLabel), name_(kit::paragraph({}, kit::Role::Strong)),
      side_(kit::paragraph({}, kit::Role::Muted)), health_(new HealthBar),
      remarks_(kit::paragraph()), role_(kit::paragraph({}, kit::Role::Muted)),
      matchups_(new MatchupStrips) {
    QGridLayout* grid = cardGrid(this, tr("Unit"));
    grid->addWidget(picture_, 0, 0, 3, 1);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(side_, 1, 1);
    grid->addWidget(health_, 2, 1);
    auto* table = new QGridLayout;
    table->setSpacing(0);
    table->setContentsMargins(0, 4, 0, 0);
    const QStringList titles{tr("Move"), tr("Range"), tr("Sight"), tr("Fuel"), tr("Ammo")};
    for (int column = 0; column < titles.size(); ++column) {
        figures_[column] = kit::label();
        table->addWidget(kit::label(titles[column], kit::Role::Caption), 0, column,
                         Qt::AlignCenter);
        table->addWidget(figures_[column], 1, column, Qt::AlignCenter);
    }
    grid->addLayout(table, 3, 0, 1, 2);
    grid->addWidget(remarks_, 4, 0, 1, 2);
    grid->addWidget(role_, 5, 0, 1, 2);
    grid->addWidget(matchups_, 6, 0, 1, 2);
}

void UnitCard::present(const rules::PlayerView& view, const rules::Unit& unit,
                       std::optional<hex::Hex> goal) {
    const rules::State& known = view.known();
    const rules::UnitType& type = known.typeOf(unit);
    setPicture(picture_, board::unitIcon(type.look, unit.owner), roomy_ ? 84 : 60);
    name_->setText(Wording::tag(known, unit));
    side_->setText(Wording::side(view.field(), unit.owner) + " · " +
                   Wording::title(known.rules().movementOf(unit.type)));
    health_->setHealth(unit.hp);
    const QStringList figures{QString::number(type.move), Wording::range(type),
                              QString::number(rules::visionOf(known, unit)),
                              Wording::stock(unit.fuel, type.fuel),
                              Wording::stock(unit.ammo, type.ammo)};
    for (int column = 0; column < figures.size(); ++column) {
        figures_[column]->setText(figures[column]);
    }
    QStringList lines = remarks(view, unit);
    if (goal) {
        lines << tr("Marching to %1.").arg(Wording::place(*goal));
    }
    showLines(remarks_, lines);
    setToolTip(kit::plainTip(kit::content(type.role)));
    role_->setText(kit::content(type.role));
    role_->setVisible(roomy_);
    matchups_->present(view.field(), unit.type, unit.owner);
    matchups_->setVisible(roomy_);
}

QStringList UnitCard::remarks(const rules::PlayerView& view, const rules::Unit& unit) {
    const rules::State& known = view.known();
    const rules::UnitType& type = known.typeOf(unit);
    QStringList lines;
    QStringList cargo;
    for (const rules::Unit* passenger : known.cargoOf(unit)) {
        cargo << Wording::tag(known, *passenger);
    }
    if (!cargo.isEmpty()) {
        lines << tr("Carries %1.").arg(Wording::list(cargo));
    }
    if (unit.capture > 0) {
        lines << tr("Capturing: %1 of %2.").arg(unit.capture).arg(known.rules().capturePoints);
    }
    if (unit.territory) {
        lines << tr("On guard until an enemy comes within %1.").arg(*unit.territory);
    }
    if (board::pieceOf(unit, known.rules()).lowFuel) {
        lines << (type.upkeep > 0 ? tr("Low on fuel: it is lost if it runs dry.")
                                  : tr("Low on fuel."));
    }
    if (type.ammo > 0 && unit.ammo == 0) {
        lines << tr("Out of ammunition.");
    }
    if (unit.owner == known.toMove() && unit.readiness == rules::Readiness::Done) {
        lines << tr("Has acted.");
    }
    return lines;
}

TerrainCard::TerrainCard()
    : picture_(new QLabel), name_(kit::paragraph({}, kit::Role::Strong)),
      place_(kit::label({}, kit::Role::Muted)), cover_(kit::paragraph()),
      details_(kit::paragraph({}, kit::Role::Muted)) {
    QGridLayout* grid = cardGrid(this, tr("Terrain"));
    grid->addWidget(picture_, 0, 0, 2, 1);
    grid->addWidget(name_, 0, 1);
    grid->addWidget(place_, 0, 2);
    grid->addWidget(cover_, 1, 1, 1, 2);
    grid->addWidget(details_, 2, 0, 1, 3);
}

void TerrainCard::present(const rules::PlayerView& view, hex::Hex at, const rules::Unit* mover) {
    const rules::Battlefield& field = view.field();
    const rules::Property* site = view.known().propertyAt(at);
    const rules::Terrain kind = site ? site->kind : field.terrain(at);
    const std::optional<rules::PlayerId> owner = site ? site->owner : std::nullopt;
    setPicture(picture_, board::terrainIcon(kind, owner), 44);
    QString name = Wording::title(kind);
    if (site) {
        name += " · " + (owner ? Wording::side(field, *owner) : tr("Neutral"));
    }
    name_->setText(name);
    place_->setText(Wording::place(at));

    QStringList lines;
    if (mover) {
        const hex::StepCost cost = field.costsFor(mover->type).at(at);
        cover_->setText(
            cost ? tr("Cover %1% · costs %2").arg(rules::coverAt(field, mover->type, at)).arg(*cost)
                 : tr("This unit cannot enter"));
    } else {
        cover_->setText(tr("Cover %1%").arg(field.rules().terrain[kind].cover));
        QStringList costs;
        for (const rules::Movement& movement : field.rules().movements) {
            if (movement.cost[kind] && !movement.flies) {
                costs << Wording::title(movement) + QChar::Nbsp +
                             QString::number(*movement.cost[kind]);
            }
        }
        if (!costs.isEmpty()) {
            lines << costs.join(" · ");
        }
    }
    if (!view.sight().covers(at)) {
        lines << tr("Out of sight.");
    }
    if (field.map().fog && field.rules().terrain[kind].hides) {
        lines << tr("Hides units from all but neighbours.");
    }
    showLines(details_, lines);
}

ForecastCard::ForecastCard() : details_(kit::paragraph({}, kit::Role::Muted)) {
    QGridLayout* grid = cardGrid(this, tr("Forecast"));
    grid->addWidget(kit::label(tr("Forecast"), kit::Role::Caption), 0, 0, 1, 3);
    for (int line = 1; Row & row : rows_) {
        row = {new QLabel, new HealthBar, kit::label({}, kit::Role::Strong)};
        grid->addWidget(row.picture, line, 0);
        grid->addWidget(row.health, line, 1);
        grid->addWidget(row.loss, line++, 2, Qt::AlignRight);
    }
    grid->addWidget(details_, 3, 0, 1, 3);
}

void ForecastCard::present(const rules::State& known, const rules::Unit& attacker, hex::Hex from,
                           const rules::Unit& target) {
    const rules::Forecast result = rules::forecast(known, attacker, from, target);
    const auto fill = [&](const Row& row, const rules::Unit& unit, int loss) {
        setPicture(row.picture, board::unitIcon(known.typeOf(unit).look, unit.owner), 28);
        row.health->setHealth(unit.hp, loss);
        row.loss->setText(loss > 0 ? QString("−%1").arg(loss) : QString("0"));
    };
    fill(rows_[0], target, result.damage);
    fill(rows_[1], attacker, result.counter);
    QStringList lines{tr("Cover: theirs %1%, yours %2%")
                          .arg(rules::coverAt(known.field(), target.type, target.at))
                          .arg(rules::coverAt(known.field(), attacker.type, from))};
    if (result.flankers > 0) {
        lines << tr("Flanking: +%1%").arg(result.flankers * known.rules().flankBonus);
    }
    showLines(details_, lines);
}

} // namespace hexmarch::battle
