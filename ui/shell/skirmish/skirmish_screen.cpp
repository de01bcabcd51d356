#include "ui/shell/skirmish/skirmish_screen.hpp"

#include "ui/board/board_view.hpp"
#include "ui/editor/recipe_form.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/dialogs/file_choice.hpp"
#include "ui/shell/skirmish/map_list.hpp"
#include "ui/shell/skirmish/options_form.hpp"
#include "ui/shell/skirmish/seat_picker.hpp"
#include "ui/shell/skirmish/side_table.hpp"

#include <QAbstractSpinBox>
#include <QBoxLayout>
#include <QFileInfo>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QSettings>

namespace hexmarch::shell {
namespace {

constexpr auto lastMapKey = "skirmish/map";

Result<io::MapFile> readOrGenerate(const QString& path, const mapping::Recipe& recipe,
                                   const std::stop_token& stop) {
    if (!path.isEmpty()) {
        return io::importMap(io::toPath(path));
    }
    return mapping::generate(recipe, stop).map([](rules::Map map) {
        return io::MapFile{std::move(map)};
    });
}

} // namespace

SkirmishScreen::SkirmishScreen()
    : Page("skirmish", tr("Skirmish")), maps_(new MapList), preview_(new board::BoardView),
      recipe_(new editor::RecipeForm), options_(new OptionsForm),
      name_(kit::shortened({}, kit::Role::Heading)),
      description_(kit::paragraph({}, kit::Role::Muted)),
      report_(kit::paragraph({}, kit::Role::Muted)), verdict_(kit::paragraph()),
      edit_(kit::button(tr("Edit"), "edit", kit::Role::Flat)),
      start_(kit::button(tr("Start"), "sword", kit::Role::Primary)), file_(failure({})) {
    QFrame* sidesCard = kit::card();
    sidesArea_ = scrolling(new QWidget);
    (new QVBoxLayout(sidesCard))->addWidget(sidesArea_);
    sidesCard->layout()->setContentsMargins(1, 1, 1, 1);
    auto* upper = new QHBoxLayout;
    upper->addWidget(previewCard(), 1);
    upper->addWidget(optionsCard());
    auto* right = new QVBoxLayout;
    right->addLayout(upper, 1);
    right->addWidget(sidesCard);
    body().addWidget(listColumn());
    body().addLayout(right, 1);
    setFocusProxy(maps_);

    connect(maps_, &MapList::currentItemChanged, this, &SkirmishScreen::loadChosenMap);
    connect(maps_, &MapList::itemActivated, this, &SkirmishScreen::start);
    connect(recipe_, &editor::RecipeForm::changed, this, &SkirmishScreen::loadChosenMap);
    connect(options_, &OptionsForm::changed, this, &SkirmishScreen::review);
    connect(start_, &QPushButton::clicked, this, &SkirmishScreen::start);
    connect(edit_, &QPushButton::clicked, this, [this] { emit editRequested(file_->map); });

    maps_->refresh();
    const QString last = QSettings().value(lastMapKey).toString();
    const std::vector<io::Path> own = skirmishMaps();
    maps_->select(QFileInfo::exists(last) ? last
                  : own.empty()           ? QString()
                                          : io::toQString(own.front()));
}

QWidget* SkirmishScreen::listColumn() {
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Search the maps"));
    search->setAccessibleName(search->placeholderText());
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, maps_, &MapList::filter);
    QPushButton* browse = kit::button(tr("Open…"), "open");
    connect(browse, &QPushButton::clicked, this,
            [this] { chooseMapFile(this, [this](const QString& path) { loadMap(path); }); });

    auto* row = new QHBoxLayout;
    row->addWidget(search, 1);
    row->addWidget(browse);
    auto* panel = new QWidget;
    panel->setFixedWidth(std::min(kit::scaled(350), 400));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addLayout(row);
    column->addWidget(maps_);
    return panel;
}

QWidget* SkirmishScreen::previewCard() {
    preview_->setAccessibleName(tr("Preview of the map"));
    preview_->setMinimumSize(160, 100);
    description_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    edit_->setToolTip(tr("Open a copy of this map in the editor"));
    auto* row = new QHBoxLayout;
    row->addWidget(name_, 1);
    row->addWidget(edit_);
    QFrame* card = kit::card();
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 6, 12, 12);
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(description_);
    column->addSpacing(8);
    column->addWidget(preview_, 1);
    return card;
}

QWidget* SkirmishScreen::optionsCard() {
    recipeBox_ = new QWidget;
    auto* land = new QVBoxLayout(recipeBox_);
    land->setContentsMargins({});
    land->addWidget(kit::label(tr("Land"), kit::Role::Caption));
    land->addWidget(recipe_);
    // Boxes ask for room for their largest number, which is more than the card has.
    for (QAbstractSpinBox* box : recipe_->findChildren<QAbstractSpinBox*>()) {
        box->setMinimumWidth(kit::scaled(56));
    }

    auto* forms = new QWidget;
    auto* stack = new QVBoxLayout(forms);
    stack->setContentsMargins({});
    stack->addWidget(recipeBox_);
    stack->addWidget(kit::label(tr("Options"), kit::Role::Caption));
    stack->addWidget(options_);
    stack->addWidget(report_);
    stack->addStretch();

    start_->setMinimumHeight(kit::scaled(40));
    start_->setAutoDefault(true);
    QFrame* card = kit::card();
    card->setFixedWidth(kit::scaled(320));
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(12, 12, 12, 12);
    column->addWidget(scrolling(forms), 1);
    column->addWidget(verdict_);
    column->addWidget(start_);
    return card;
}

void SkirmishScreen::showEvent(QShowEvent* event) {
    Page::showEvent(event);
    maps_->refresh();
    // The editor may have saved over it meanwhile.
    if (QFileInfo(maps_->currentPath()).lastModified() != fileChangedAt_) {
        loadChosenMap();
    }
}

bool SkirmishScreen::open(const QString& path) {
    const io::Path file = io::toPath(path);
    if (io::isMap(io::kindOf(file))) {
        loadMap(path);
        return true;
    }
    if (io::extensionOf(file) == ".toml" && file.filename() != "campaign.toml") {
        options_->useRules(path);
        return true;
    }
    return false;
}

void SkirmishScreen::offer(const QString& path, io::MapFile file) {
    turnTo(path);
    showMap(std::move(file));
}

void SkirmishScreen::turnTo(const QString& path) {
    if (loading_) {
        loading_->cancel();
    }
    startWanted_ = false;
    fileChangedAt_ = QFileInfo(path).lastModified();
    recipeBox_->setHidden(!path.isEmpty());
    if (!maps_->currentItem() || maps_->currentPath() != path) {
        const QSignalBlocker quiet(maps_);
        maps_->select(path);
    }
}

void SkirmishScreen::loadChosenMap() {
    loadMap(maps_->currentPath());
}

void SkirmishScreen::loadMap(const QString& path) {
    turnTo(path);
    start_->setEnabled(true);
    awaitsMap_ = true;
    loading_ = kit::Job::run(
        this,
        [path, recipe = recipe_->recipe()](const kit::Job::Control& job) {
            return readOrGenerate(path, recipe, job.stop());
        },
        [this](Result<io::MapFile> file) { showMap(std::move(file)); });
    loading_->showProgress(this, tr("Preparing the map…"));
    // After Cancel, the map that was showing must not pass for the one that is chosen.
    connect(loading_, &kit::Job::cancelled, this,
            [this] { showMap(failure(phrase("This map was cancelled. Choose another."))); });
}

void SkirmishScreen::showMap(Result<io::MapFile> file) {
    awaitsMap_ = false;
    file_ = std::move(file);
    const rules::Map none;
    const rules::Map& map = file_ ? file_->map : none;
    name_->setText(file_ ? kit::content(map.name) : maps_->currentItem()->text());
    description_->setText(kit::content(map.description).left(400).simplified());
    description_->setHidden(map.description.empty());
    edit_->setEnabled(file_.has_value());
    preview_->setScene(board::sceneOf(map, options_->rules()));
    preview_->fitToWindow();
    options_->load(map);

    QStringList report;
    for (const Phrase& line : file_ ? file_->report : std::vector<Phrase>()) {
        report << kit::text(line);
    }
    report_->setText(report.join('\n'));

    // Those who were to play stay seated when the map changes.
    std::vector<std::string> seats = usualSeats(map);
    if (const auto before = sides_ ? sides_->seats() : failure({}); before && map.building) {
        std::copy_n(before->begin(), std::min(before->size(), seats.size()), seats.begin());
    }
    sides_ = new SideTable(map, seats);
    connect(sides_, &SideTable::changed, this, &SkirmishScreen::review);
    sidesArea_->setWidget(sides_);
    sides_->setAutoFillBackground(false);
    fitSides();
    review();
    if (std::exchange(startWanted_, false)) {
        start();
    }
}

void SkirmishScreen::fitSides() {
    if (sides_) {
        sidesArea_->setFixedHeight(std::min(sides_->sizeHint().height(), height() / 3));
    }
}

void SkirmishScreen::resizeEvent(QResizeEvent* event) {
    Page::resizeEvent(event);
    fitSides();
}

Result<ai::Match> SkirmishScreen::match() const {
    if (!file_) {
        return failure(file_.error());
    }
    rules::Ruleset rules = options_->rules();
    if (const std::vector<rules::Flaw> flaws = file_->flaws(rules); !flaws.empty()) {
        return failure(flaws.front().what);
    }
    rules::Map map = file_->map;
    sides_->applyTo(map);
    options_->applyTo(map);
    return sides_->seats().and_then([&](const std::vector<std::string>& seats) {
        return rules::Game::start(std::move(map), std::move(rules)).map([&](rules::Game game) {
            return ai::Match(std::move(game), seats, freshSeed());
        });
    });
}

void SkirmishScreen::review() {
    const Result<ai::Match> planned = match();
    start_->setEnabled(planned.has_value());
    kit::setRole(verdict_, planned ? kit::Role::Plain : kit::Role::Bad);
    if (!planned) {
        verdict_->setText(kit::text(planned.error()));
        return;
    }
    const std::vector<std::string>& seats = planned->seats();
    const auto person =
        (std::ranges::find(seats, ai::humanSeat) - seats.begin()) % std::ssize(seats);
    verdict_->setText(
        kit::text(rules::objectiveOf(planned->game().field(), static_cast<int>(person))));
}

void SkirmishScreen::start() {
    if (awaitsMap_) {
        startWanted_ = true;
    } else if (const Result<ai::Match> planned = match()) {
        QSettings().setValue(lastMapKey, maps_->currentPath());
        emit started(*planned);
    }
}

kit::Help SkirmishScreen::help() const {
    return {
        tr("Skirmish"),
        tr("Pick a map on the left, or drop a map file on the window. **Random map** makes a new "
           "one.\n\n"
           "## Sides\n\n"
           "Any side can be a person, a computer or an outside bot. Several people take turns at "
           "this screen; with none, you watch. Sides on one team share their sight and their "
           "win.\n\n"
           "**Funds** is what a side starts with. **Handicap** is its share of the usual income. "
           "No computer sees through fog or gets more than you give it here.\n\n"
           "## Options\n\n"
           "**Goal** adds a way to win besides conquest. **Income** is what each property pays. "
           "**Rules** takes a TOML file with other prices or new units; the save keeps a copy.")};
}

std::uint64_t freshSeed() {
    return QRandomGenerator::global()->bounded(1, 1'000'000'000);
}

} // namespace hexmarch::shell
