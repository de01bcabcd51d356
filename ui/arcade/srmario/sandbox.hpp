#pragma once

#include "core/arcade/srmario/agent.hpp"

#include <QObject>

#include <deque>

namespace hexmarch::arcade::srmario {

/// What the player has built, and is kept between runs.
struct Setup {
    World world;
    Table table = standardTable;
    bool operator==(const Setup&) const = default;
};

/// A field with a loop worth watching, for a first visit.
Setup firstSetup();
std::string toText(const Setup& setup);
Result<Setup> parseSetup(std::string_view text);

/// A setup in motion. The view, the table and the debug panel all follow it.
class Sandbox : public QObject {
    Q_OBJECT

public:
    struct Step {
        int number;
        Pose pose;
        Stimulus stimulus;
        Response response;
    };
    enum class Trouble { WallOnHead, WalledIn };

    explicit Sandbox(const Setup& setup);

    [[nodiscard]] const Setup& setup() const { return setup_; }
    [[nodiscard]] const World& world() const { return setup_.world; }
    [[nodiscard]] const Destiny& destiny() const { return destiny_; }
    [[nodiscard]] const std::deque<Cell>& trail() const { return trail_; }
    /// The action that he will take next.
    [[nodiscard]] Step upcoming() const;
    /// He has come to the cell where he turns for ever.
    [[nodiscard]] bool chicken() const;

    void step();

    /// Notes the setup for `undo`. One stroke of the mouse is one checkpoint.
    void checkpoint();
    void undo();
    void setWall(Cell cell, bool wall);
    void place(Pose pose);
    void turn(int quarters);
    /// Any other change, with a checkpoint of its own.
    void replace(const Setup& setup);

signals:
    /// After any step or edit.
    void changed();
    void stepped(const hexmarch::arcade::srmario::Sandbox::Step& step);
    void becameChicken();
    /// He has walked once round his loop with nothing changed.
    void lapped();
    void troubled(hexmarch::arcade::srmario::Sandbox::Trouble trouble);

private:
    void edit(const Setup& setup);
    void update();

    Setup setup_;
    Destiny destiny_;
    std::deque<Cell> trail_;
    std::deque<Setup> history_;
    int steps_ = 0;
    int stepsInLoop_ = 0;
};

} // namespace hexmarch::arcade::srmario
