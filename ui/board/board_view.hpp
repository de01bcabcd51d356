#pragma once

#include "ui/board/layer.hpp"
#include "ui/board/scene.hpp"
#include "ui/board/tool.hpp"

#include <QWidget>

#include <memory>

namespace hexmarch::board {

class Stage;

/// The one hex view. Battle, replay, debug panel and editor differ in the scene, the layers and
/// the tool that they give it. The wheel zooms at the cursor; a drag or the arrow keys pan.
class BoardView : public QWidget {
    Q_OBJECT
public:
    explicit BoardView(QWidget* parent = nullptr);
    ~BoardView() override;

    /// Redraws only what differs. The camera stays, unless the map's size has changed.
    void setScene(Scene scene);
    [[nodiscard]] const Scene& scene() const;

    /// Adds a layer, or replaces the one of that name.
    void setLayer(const QString& name, Layer layer);
    void removeLayer(const QString& name);
    /// Removes every layer whose name starts with `prefix`.
    void removeLayers(const QString& prefix);
    [[nodiscard]] bool hasLayer(const QString& name) const;

    /// Not owned. With none, the board can only be looked at.
    void setTool(Tool* tool);
    [[nodiscard]] Tool* tool() const;

    /// The mouse and the keyboard move the same cursor.
    [[nodiscard]] std::optional<Hex> cursorHex() const;
    /// Also brings it into view.
    void setCursorHex(std::optional<Hex> at);
    /// One step along `hex::directions[direction]`.
    void moveCursor(int direction);
    /// Gives the tool a left click at the cursor.
    void actAtCursor();

    [[nodiscard]] const Camera& camera() const;
    /// The pixel to click for a hex.
    [[nodiscard]] QPoint centreOf(Hex hex) const { return camera().centreOf(hex).toPoint(); }
    /// Shows the whole map, and keeps doing so as the widget is resized, until the user zooms.
    void fitToWindow();
    /// As `fitToWindow`, unless units would be too small to play with: then it shows `home`.
    void fitOrCentreOn(Hex home);
    void zoomIn();
    void zoomOut();
    /// Sets `Camera::radius`, keeping the middle of the view still.
    void zoomTo(double radius);
    void panBy(QPointF pixels);
    void centreOn(hex::Point point);
    void centreOn(Hex hex) { centreOn(hex::centreOf(hex)); }
    /// Pans as little as will bring them into view. It glides, unless motion is reduced.
    void ensureVisible(std::span<const Hex> hexes);
    void ensureVisible(Hex hex) { ensureVisible({&hex, 1}); }
    /// As `centreOn`, but it glides too, and leaves a view that is fitted to the map as it is.
    void glideTo(hex::Point point);
    /// Whether a glide is still on its way.
    [[nodiscard]] bool gliding() const;

    /// A stronger grid than the usual faint one, for the editor.
    void setStrongGrid(bool strong);

    /// What is in view, with its layers and without the cursor, fully sharp.
    [[nodiscard]] QImage picture();

    /// The drawing behind the widget, for the animator and the minimap.
    [[nodiscard]] Stage& stage() const;

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void hovered(std::optional<hexmarch::hex::Hex> at);
    /// After the tool's own `click`.
    void clicked(const hexmarch::board::Pointer& pointer);
    void cameraMoved();
    void sceneChanged();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Input;
    struct Parts;
    static constexpr double zoomStep = 1.2;

    void zoomAt(double radius, QPointF anchor);
    void moveCamera(const Camera& camera);
    void glide(const Camera& to);
    /// Brings the camera into line with the widget's size and pixel ratio.
    void reframe();
    void useIdleTime();

    std::unique_ptr<Parts> parts_;
};

} // namespace hexmarch::board
