#pragma once

#include "core/rules/view.hpp"
#include "ui/battle/orders/preview.hpp"
#include "ui/board/tool.hpp"

#include <QObject>
#include <QPointer>

namespace hexmarch::battle {

class Conductor;

/// The board's tool in a battle: it turns hovering and clicks into orders. All that it shows comes
/// from the view on the board, and only `give` changes the game.
class Commander : public QObject, public board::Tool {
    Q_OBJECT

public:
    Commander(Conductor& conductor, board::BoardView& board);

    void hover(std::optional<Hex> at) override;
    void click(const board::Pointer& pointer) override;

    /// While the board shows this in place of the game, units can only be looked at.
    void lookAt(std::optional<rules::PlayerView> view);
    [[nodiscard]] const rules::PlayerView& view() const;
    [[nodiscard]] bool looksAway() const { return elsewhere_.has_value(); }
    [[nodiscard]] bool commands() const;

    /// Null with no unit in hand.
    [[nodiscard]] const Selection* selection() const;
    /// The unit in hand, or the one whose strike range is shown. Null if there is none.
    [[nodiscard]] const rules::Unit* subject() const;
    /// What a click would order, where that is plain.
    [[nodiscard]] const std::optional<rules::Order>& intent() const { return intent_; }
    /// One line on what the player can do next.
    [[nodiscard]] QString prompt() const;

    /// Moves the cursor to a unit, and picks it up or shows its range.
    void pick(rules::UnitId unit);
    /// The next idle unit, and after those the sites that could build. `step` is 1 or -1.
    void pickNext(int step);
    /// The unit in hand stays where it is, and captures if it can.
    void hold();
    /// False if there was nothing to step back from.
    bool stepBack();
    void give(const rules::Order& order);
    /// Walks the next leg for each unit with a far goal. Returns why any has halted.
    QStringList resumeMarches();

signals:
    /// The hand, the hovered hex or the intent has changed.
    void changed();
    /// A unit has been picked up or put down.
    void handChanged();
    /// A left click on the map, before it is acted on.
    void clicked(hexmarch::hex::Hex at);
    void selected(hexmarch::rules::UnitId unit);

private:
    struct Choice {
        QString caption;
        QString icon;
        std::function<void()> act;
        std::optional<rules::Order> preview;
    };

    void reset();
    void clickIdle(Hex at);
    void clickWithUnit(Hex at);
    void take(rules::Unit unit);
    void chooseAt(Hex at, const std::vector<rules::Order>& orders);
    void chooseDrop(std::vector<rules::Order> unloads);
    void offerMarch(Hex goal);
    void offer(Hex at, const std::vector<Choice>& choices);
    void offerBuilds(const rules::Property& site);
    void refuse(const Phrase& why);
    void showIntent(std::optional<rules::Order> order);
    void hoverWithUnit(Hex at);

    Conductor& conductor_;
    board::BoardView& board_;
    Preview preview_;
    std::optional<rules::PlayerView> elsewhere_;
    std::optional<Selection> selection_;
    std::optional<rules::UnitId> inspected_;
    /// While the player picks the hex for a passenger.
    std::vector<rules::Order> drops_;
    std::optional<rules::Order> intent_;
    QPointer<QWidget> menu_;
    /// Where `pickNext` last stopped: a unit's id, or past all ids a site's place.
    std::pair<bool, int> lastPicked_;
};

} // namespace hexmarch::battle
