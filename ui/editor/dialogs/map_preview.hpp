#pragma once

#include "core/base/result.hpp"
#include "core/rules/map.hpp"
#include "core/rules/ruleset.hpp"

#include <QDialog>
#include <QImage>

#include <stop_token>

namespace hexmarch::editor {

/// A picture of the map that a dialog's options would give, or of why they give none. Maps are
/// made and drawn on another thread, and only the latest request is kept.
class MapPreview : public QWidget {
    Q_OBJECT

public:
    /// It runs on another thread, and must own what it reads.
    using Maker = std::function<Result<rules::Map>(const std::stop_token&)>;

    explicit MapPreview(const rules::Ruleset& rules, QWidget* parent = nullptr);

    void request(Maker maker);
    /// Whether `map` is not yet that of the last request.
    [[nodiscard]] bool busy() const { return running_; }
    [[nodiscard]] const Result<rules::Map>& map() const { return map_; }

signals:
    void ready();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const rules::Ruleset& rules_;
    Result<rules::Map> map_;
    QImage picture_;
    Maker waiting_;
    bool running_ = false;
};

/// A dialog that gives the map in its preview. Accepting it waits for that map.
class PreviewDialog : public QDialog {
    Q_OBJECT

public:
    PreviewDialog(const rules::Ruleset& rules, QWidget* parent);

    /// Once it is accepted.
    [[nodiscard]] const rules::Map& map() const { return *preview_->map(); }
    void accept() override;

protected:
    /// Puts the options beside the preview.
    void arrange(const QString& title, QLayout* options, const QString& acceptWord);
    [[nodiscard]] MapPreview& preview() const { return *preview_; }

private:
    MapPreview* preview_;
    bool accepting_ = false;
};

} // namespace hexmarch::editor
