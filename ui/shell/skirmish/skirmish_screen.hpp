#pragma once

#include "core/ai/match.hpp"
#include "core/io/map_file.hpp"
#include "ui/shell/page.hpp"

#include <QDateTime>
#include <QPointer>

class QPushButton;

namespace hexmarch::board {
class BoardView;
}
namespace hexmarch::editor {
class RecipeForm;
}
namespace hexmarch::kit {
class Job;
}

namespace hexmarch::shell {

class MapList;
class OptionsForm;
class SideTable;

/// Sets up one game: the map, who plays each side, and the options.
class SkirmishScreen : public Page {
    Q_OBJECT

public:
    SkirmishScreen();

    /// Takes a map or a rules file.
    bool open(const QString& path) override;
    /// Selects a map that has been read already.
    void offer(const QString& path, io::MapFile file);
    /// Presses Start. A map that is still being read is waited for.
    void start();

    [[nodiscard]] kit::Help help() const override;
    [[nodiscard]] QString tune() const override { return "title"; }

signals:
    void started(const hexmarch::ai::Match& match);
    void editRequested(const hexmarch::rules::Map& map);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* listColumn();
    QWidget* previewCard();
    QWidget* optionsCard();
    /// Selects a map, and drops any that was still being read.
    void turnTo(const QString& path);
    void loadChosenMap();
    /// Empty for the random map.
    void loadMap(const QString& path);
    void showMap(Result<io::MapFile> file);
    void fitSides();
    void review();
    [[nodiscard]] Result<ai::Match> match() const;

    MapList* maps_;
    board::BoardView* preview_;
    editor::RecipeForm* recipe_;
    OptionsForm* options_;
    QScrollArea* sidesArea_ = nullptr;
    SideTable* sides_ = nullptr;
    QWidget* recipeBox_ = nullptr;
    QLabel* name_;
    QLabel* description_;
    QLabel* report_;
    QLabel* verdict_;
    QPushButton* edit_;
    QPushButton* start_;
    Result<io::MapFile> file_;
    QDateTime fileChangedAt_;
    QPointer<kit::Job> loading_;
    bool awaitsMap_ = false;
    bool startWanted_ = false;
};

/// A seed that no earlier game has had.
std::uint64_t freshSeed();

} // namespace hexmarch::shell
