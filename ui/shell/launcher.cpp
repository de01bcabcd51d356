#include "ui/shell/launcher.hpp"

#include "core/base/overloaded.hpp"
#include "core/io/autosave.hpp"
#include "core/io/rules_file.hpp"
#include "ui/debug/dock.hpp"
#include "ui/editor/editor_screen.hpp"
#include "ui/kit/job.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"
#include "ui/shell/campaign/campaign_screen.hpp"
#include "ui/shell/campaign/mission_run.hpp"
#include "ui/shell/dialogs/reseat_dialog.hpp"
#include "ui/shell/main_window.hpp"
#include "ui/shell/skirmish/map_list.hpp"
#include "ui/shell/skirmish/seat_picker.hpp"
#include "ui/shell/skirmish/skirmish_screen.hpp"

#include <QFileInfo>
#include <QSettings>

namespace hexmarch::shell {
namespace {

/// Quick battles take turns on the first few skirmish maps, which are plain duels.
constexpr std::size_t quickMaps = 6;

Result<ai::Match> nextQuickBattle() {
    const std::vector<io::Path> maps = skirmishMaps();
    if (maps.empty()) {
        return failure(phrase("There are no maps in %1.").with(io::installedMapsFolder().string()));
    }
    QSettings settings;
    const uint played = settings.value("skirmish/quickBattles").toUInt();
    settings.setValue("skirmish/quickBattles", played + 1);
    return io::readMap(maps[played % std::min(quickMaps, maps.size())])
        .and_then(
            [](rules::Map map) { return rules::Game::start(std::move(map), io::standardRules()); })
        .map([](const rules::Game& game) {
            return ai::Match(game, usualSeats(game.field().map()), freshSeed());
        });
}

} // namespace

Launcher::Launcher(MainWindow& window) : QObject(&window), window_(window) {
    connect(&window, &MainWindow::fileOffered, this, [this](const QString& path) { open(path); });
    window.push([this] {
        auto* title = new TitleScreen;
        connect(title, &TitleScreen::chosen, this, &Launcher::follow);
        return title;
    });
}

void Launcher::follow(TitleScreen::Choice choice) {
    using enum TitleScreen::Choice;
    // A second click may come before the first has shown its screen.
    if (findChild<kit::Job*>()) {
        return;
    }
    switch (choice) {
    case Continue:
        if (const std::optional<io::Path> save = io::latestAutosave()) {
            open(io::toQString(*save));
        }
        break;
    case QuickBattle:
        quickBattle();
        break;
    case Campaign:
        showShelf({io::installedMapsFolder() / "campaign", io::userMapsFolder()});
        break;
    case Skirmish:
        showSkirmish();
        break;
    case Puzzles:
        showShelf({io::installedMapsFolder() / "puzzles"});
        break;
    case Editor:
        showEditor();
        break;
    case Arcade:
        window_.push(arcade::makeChooser);
        break;
    case Open:
        window_.chooseFile();
        break;
    }
}

void Launcher::open(const QString& path, MapUse use) {
    const QFileInfo file(path);
    kit::Job::run(
        this, [path](const auto&) { return openFile(io::toPath(path)); },
        [this, file, use](Result<Opened> opened) {
            if (opened) {
                show(std::move(*opened), file.absoluteFilePath(), use);
            } else {
                kit::showError(&window_, tr("This file cannot be opened"),
                               kit::text(opened.error()));
            }
        })
        ->showProgress(&window_, tr("Opening %1…").arg(file.fileName()));
}

void Launcher::show(Opened opened, const QString& path, MapUse use) {
    const auto showMap = [&](io::MapFile& file) {
        // Sides that start side by side are better set up by hand.
        const bool duel = file.map.players.size() == 2;
        const bool plain = file.unnamedTiles.empty() && (duel || file.report.empty());
        SkirmishScreen& setUp = showSkirmish();
        setUp.offer(path, std::move(file));
        if (use == MapUse::Play && plain) {
            setUp.start();
        }
    };
    const auto showPack = [&](const InstalledMaps& pack) {
        SkirmishScreen& setUp = showSkirmish();
        if (!pack.maps.empty()) {
            setUp.open(io::toQString(pack.maps.front()));
        }
        kit::toast(&window_, tr("Maps added from %1: %2")
                                 .arg(QString::fromStdString(pack.packName),
                                      QString::number(pack.maps.size())));
    };
    std::visit(Overloaded{showMap, showPack,
                          [&](OpenedSave& save) { resume(std::move(save), io::toPath(path)); },
                          [&](const SharedCampaign& campaign) { showCampaigns({campaign}); }},
               opened);
}

void Launcher::resume(OpenedSave save, const io::Path& file) {
    battle::Options options;
    if (file.parent_path() != io::autosaveFolder()) {
        options.file = file;
    }
    if (save.match.state().outcome()) {
        showReplay(std::move(save.match));
    } else if (save.campaign) {
        showMission(std::move(save.match), options, save.campaign, save.mission);
    } else if (!ReseatDialog::isNeededFor(save.match)) {
        showBattle(std::move(save.match), options);
    } else {
        auto* dialog = new ReseatDialog(std::move(save.match), &window_);
        options.trustBots = true;
        connect(dialog, &QDialog::accepted, this,
                [this, dialog, options] { showBattle(dialog->match(), options); });
        dialog->open();
    }
}

void Launcher::quickBattle() {
    if (Result<ai::Match> match = nextQuickBattle()) {
        showBattle(std::move(*match), {});
    } else {
        kit::showError(&window_, tr("The battle cannot start"), kit::text(match.error()));
    }
}

battle::BattleScreen& Launcher::showBattle(ai::Match match, const battle::Options& options) {
    auto* screen = new battle::BattleScreen(std::move(match), options);
    debug::attach(*screen);
    window_.push(screen);
    return *screen;
}

void Launcher::showReplay(ai::Match match) {
    showBattle(std::move(match), {.mode = battle::Mode::Replay, .autosave = false})
        .conductor()
        .resume();
}

void Launcher::showMission(ai::Match match, const battle::Options& options,
                           const SharedCampaign& campaign, int mission) {
    battle::BattleScreen& screen = showBattle(std::move(match), options);
    auto* run = new MissionRun(screen, campaign, mission, medals_);
    const auto showTheMap = [this, &screen, campaign] {
        emit screen.finished();
        if (!qobject_cast<CampaignScreen*>(window_.top())) {
            showCampaigns({campaign});
        }
    };
    connect(run, &MissionRun::onwards, this, showTheMap);
}

void Launcher::startMission(const SharedCampaign& campaign, int mission) {
    const io::Mission& chosen = campaign->missions[mission];
    if (Result<ai::Match> match = chosen.start(io::standardRules())) {
        // Trying a few puzzles must not crowd a real game out of Continue.
        showMission(std::move(*match), {.autosave = !chosen.isPuzzle()}, campaign, mission);
    } else {
        kit::showError(&window_, tr("The battle cannot start"), kit::text(match.error()));
    }
}

void Launcher::showShelf(const std::vector<io::Path>& folders) {
    const auto showRead = [this](const Shelf& shelf) {
        QStringList problems;
        for (const Phrase& problem : shelf.problems) {
            problems << kit::text(problem);
        }
        if (!shelf.campaigns.empty()) {
            showCampaigns(shelf.campaigns);
        } else if (problems.isEmpty()) {
            problems
                << tr("None is installed in %1.").arg(io::toQString(io::installedMapsFolder()));
        }
        if (!problems.isEmpty()) {
            kit::showError(&window_, tr("A campaign cannot be read"), problems.join("\n\n"));
        }
    };
    kit::Job::run(
        this, [folders](const auto&) { return readShelf(folders); }, showRead)
        ->showProgress(&window_, tr("Reading the missions…"));
}

void Launcher::showCampaigns(const std::vector<SharedCampaign>& campaigns) {
    window_.push([this, campaigns] {
        auto* screen = new CampaignScreen(campaigns, medals_);
        connect(screen, &CampaignScreen::missionStarted, this, &Launcher::startMission);
        connect(screen, &CampaignScreen::solutionRequested, this, &Launcher::showReplay);
        return screen;
    });
}

SkirmishScreen& Launcher::showSkirmish() {
    if (!qobject_cast<SkirmishScreen*>(window_.top())) {
        window_.push([this] {
            auto* screen = new SkirmishScreen;
            connect(screen, &SkirmishScreen::started, this,
                    [this](const ai::Match& match) { showBattle(match, {.trustBots = true}); });
            connect(screen, &SkirmishScreen::editRequested, this,
                    [this](const rules::Map& map) { showEditor().openMap(map); });
            return screen;
        });
    }
    return *qobject_cast<SkirmishScreen*>(window_.top());
}

editor::EditorScreen& Launcher::showEditor() {
    auto* screen = new editor::EditorScreen;
    connect(screen, &editor::EditorScreen::mapSaved, this, rememberMap);
    connect(screen, &editor::EditorScreen::playtestRequested, this, [this](const ai::Match& match) {
        showBattle(match, {.mode = battle::Mode::Playtest, .autosave = false});
    });
    connect(screen, &editor::EditorScreen::replayRequested, this, &Launcher::showReplay);
    window_.push(screen);
    return *screen;
}

void Launcher::showArcade(arcade::Mode mode) {
    window_.push(arcade::makeScreen(mode));
}

} // namespace hexmarch::shell
