#include "ui/editor/panels/palette.hpp"

#include "ui/board/pictures.hpp"
#include "ui/editor/canvas/canvas.hpp"
#include "ui/editor/canvas/toolbox.hpp"
#include "ui/editor/forms.hpp"
#include "ui/editor/panels/unit_form.hpp"
#include "ui/editor/words.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>

namespace hexmarch::editor {
namespace {

using enum rules::Terrain;

constexpr int paletteColumns = 6;
constexpr int swatchSide = 41;
constexpr std::array paletteGround{Plains, Forest, Hills, Mountain, Cliff, Void,
                                   Road,   Bridge, River, Shoal,    Sea};
constexpr std::array paletteProperties{Town, Factory, Airfield, Port, Hq};

QToolButton* swatch(const QString& name, const QString& title, int side) {
    QToolButton* button = pictureButton(title, side);
    button->setObjectName(name);
    button->setCheckable(true);
    return button;
}

QGridLayout* swatchGrid() {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    grid->setAlignment(Qt::AlignLeft);
    return grid;
}

void addSwatch(QGridLayout* grid, QWidget* button, int columns = paletteColumns) {
    grid->addWidget(button, grid->count() / columns, grid->count() % columns);
}

} // namespace

Palette::Palette(const rules::Ruleset& rules, Toolbox& toolbox, QWidget* parent)
    : QWidget(parent), rules_(rules), toolbox_(toolbox), name_(kit::label({}, kit::Role::Strong)),
      facts_(kit::paragraph({}, kit::Role::Muted)), unitForm_(new UnitForm(rules)) {
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 6, 6);
    column->setSpacing(2);
    const auto section = [&](const QString& title, QLayout* layout) {
        column->addWidget(kit::label(title, kit::Role::Caption));
        column->addLayout(layout);
    };
    section(tr("Terrain"), makeGround(paletteGround));
    section(tr("Owner"), makeOwners());
    section(tr("Properties"), makeGround(paletteProperties));
    section(tr("Units"), makeUnits());
    column->addSpacing(4);
    column->addWidget(name_);
    column->addWidget(facts_);
    column->addWidget(unitForm_);
    column->addStretch();
    connect(&toolbox, &Toolbox::changed, this, &Palette::refresh);
    connect(unitForm_, &UnitForm::edited, this, &Palette::takeUnitForm);
}

void Palette::setCanvas(Canvas* canvas) {
    if (canvas_) {
        canvas_->document().disconnect(this);
        canvas_->selector().disconnect(this);
    }
    canvas_ = canvas;
    connect(&canvas->document(), &Document::changed, this, &Palette::refresh);
    connect(&canvas->selector(), &Selector::changed, this, &Palette::refresh);
    refresh();
}

void Palette::step(int places) {
    std::vector<QToolButton*> all;
    all.reserve(terrains_.size() + units_.size());
    for (const auto& [button, terrain] : terrains_) {
        all.push_back(button);
    }
    all.insert(all.end(), units_.begin(), units_.end());
    const auto now = std::ranges::find_if(all, &QToolButton::isChecked) - all.begin();
    all[(now + places + std::ssize(all)) % std::ssize(all)]->click();
}

void Palette::chooseOwner(int player) {
    Document& document = canvas_->document();
    if (player >= std::ssize(document.map().players)) {
        return;
    }
    const std::optional<int> owner = player >= 0 ? std::optional(player) : std::nullopt;
    toolbox_.set(&Grip::owner, owner);
    mapping::Patch patch = canvas_->selector().contents();
    patch.cleared.clear();
    std::erase_if(patch.plots, [](const auto& plot) { return !rules::isProperty(plot.terrain); });
    for (mapping::Plot& plot : patch.plots) {
        plot.owner = owner;
    }
    for (mapping::Posting& posting : patch.postings) {
        posting.player = owner.value_or(posting.player);
    }
    if (!patch.empty()) {
        document.edit(tr("Change owner"), document.reflect(patch));
    }
    refresh();
}

void Palette::addPlayer() {
    rules::Map map = canvas_->document().map();
    const int player = static_cast<int>(map.players.size());
    if (player < rules::maxPlayers) {
        map.players.push_back({.funds = player > 0 ? map.players[0].funds : 0});
        canvas_->document().replace(tr("Add a player"), std::move(map));
        toolbox_.set(&Grip::owner, player);
    }
}

QLayout* Palette::makeOwners() {
    constexpr int columns = 7;
    constexpr int side = swatchSide * paletteColumns / (columns + 1);
    QGridLayout* grid = swatchGrid();
    for (int player = -1; player < rules::maxPlayers; ++player) {
        QToolButton* button = swatch(QString("owner/%1").arg(player + 1), tr("Neutral"), side);
        button->setIcon(board::emblemIcon(player >= 0 ? std::optional(player) : std::nullopt));
        connect(button, &QToolButton::clicked, this, [this, player] { chooseOwner(player); });
        addSwatch(grid, owners_.emplace_back(button), columns);
    }
    adder_ = swatch("owner/add", tr("Add a player"), side);
    adder_->setCheckable(false);
    adder_->setIcon(kit::icon("plus"));
    adder_->setIconSize(adder_->iconSize() * 2 / 3);
    connect(adder_, &QToolButton::clicked, this, &Palette::addPlayer);
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addLayout(grid);
    row->addWidget(adder_);
    row->addStretch();
    return row;
}

QLayout* Palette::makeGround(std::span<const rules::Terrain> terrains) {
    QGridLayout* grid = swatchGrid();
    for (const rules::Terrain terrain : terrains) {
        QToolButton* button =
            swatch("terrain/" + QString::fromStdString(std::string(rules::nameOf(terrain))),
                   terrainTitle(terrain), swatchSide);
        connect(button, &QToolButton::clicked, this, [this, terrain] {
            toolbox_.choose(terrain);
            refresh();
        });
        terrains_.emplace_back(button, terrain);
        addSwatch(grid, button);
    }
    return grid;
}

QLayout* Palette::makeUnits() {
    QGridLayout* grid = swatchGrid();
    for (const rules::UnitType& type : rules_.units) {
        QToolButton* button = swatch("unit/" + QString::fromStdString(type.name),
                                     kit::content(type.title), swatchSide);
        button->setToolTip(
            kit::plainTip(kit::content(type.title) + '\n' + kit::content(type.role)));
        connect(button, &QToolButton::clicked, this, [this, &type] {
            // A row of guards or of wounded keeps its orders from one type to the next.
            const rules::Placement& last = toolbox_->unit;
            toolbox_.choose({.type = type.name,
                             .hp = last.hp,
                             .guard = last.guard,
                             .territory = last.territory});
            refresh();
        });
        addSwatch(grid, units_.emplace_back(button));
    }
    return grid;
}

void Palette::refresh() {
    if (!canvas_) {
        return;
    }
    const rules::Map& map = canvas_->document().map();
    const int players = static_cast<int>(map.players.size());
    if (toolbox_->owner >= players) {
        // That player has gone: removed, undone, or in another map.
        toolbox_.set(&Grip::owner, std::nullopt);
    }
    for (int player = -1; player < rules::maxPlayers; ++player) {
        QToolButton* button = owners_[player + 1];
        button->setVisible(player < players);
        button->setChecked(player == toolbox_->painter().value_or(-1));
        if (player >= 0) {
            button->setAccessibleName(sideTitle(map, player));
            button->setToolTip(kit::plainTip(button->accessibleName()));
        }
    }
    adder_->setVisible(players < rules::maxPlayers);
    refreshPictures();

    const std::optional<mapping::Posting> selected = canvas_->selector().unit();
    const bool ground = toolbox_->terrain && !selected;
    unitForm_->setVisible(!ground);
    facts_->setVisible(ground);
    if (ground) {
        name_->setText(terrainTitle(*toolbox_->terrain));
        QStringList who;
        for (const rules::Movement& movement : rules_.movements) {
            if (const hex::StepCost cost = movement.cost[*toolbox_->terrain]) {
                who << kit::content(movement.name) + QChar::Nbsp + QString::number(*cost);
            }
        }
        facts_->setText(who.isEmpty() ? tr("Nothing can enter it.")
                                      : tr("Cover %1%. Move cost: %2.")
                                            .arg(rules_.terrain[*toolbox_->terrain].cover)
                                            .arg(who.join(", ")));
        return;
    }
    unitForm_->setPosting(selected.value_or(
        mapping::Posting{toolbox_->unit, toolbox_->owner.value_or(0), toolbox_->day}));
    const QString title = unitTitle(unitForm_->posting().unit.type, rules_);
    name_->setText(selected ? tr("%1 at %2").arg(title, hexTitle(selected->unit.at)) : title);
}

void Palette::refreshPictures() {
    const int owner = toolbox_->owner.value_or(-1);
    const bool recolour = std::exchange(picturedOwner_, owner) != owner;
    for (const auto& [button, terrain] : terrains_) {
        button->setChecked(toolbox_->terrain == terrain);
        if (recolour) {
            button->setIcon(board::terrainIcon(
                terrain, rules::isProperty(terrain)
                             ? Grip{.terrain = terrain, .owner = toolbox_->owner}.painter()
                             : std::nullopt));
        }
    }
    for (std::size_t type = 0; type < units_.size(); ++type) {
        units_[type]->setChecked(!toolbox_->terrain &&
                                 toolbox_->unit.type == rules_.units[type].name);
        if (recolour) {
            units_[type]->setIcon(board::unitIcon(rules_.units[type].look, std::max(owner, 0)));
        }
    }
}

void Palette::takeUnitForm() {
    const mapping::Posting posting = unitForm_->posting();
    if (canvas_->selector().unit()) {
        canvas_->selector().restyle(posting);
    } else {
        Grip grip = toolbox_.grip();
        grip.unit = posting.unit;
        grip.day = posting.day;
        toolbox_.setGrip(std::move(grip));
    }
}

} // namespace hexmarch::editor
