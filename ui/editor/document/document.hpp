#pragma once

#include "core/mapping/check.hpp"
#include "core/mapping/edit/change.hpp"
#include "core/mapping/fairness.hpp"

#include <QTimer>
#include <QUndoStack>

namespace hexmarch::editor {

/// One open map: its file, its history, and what the checks make of it.
class Document : public QObject {
    Q_OBJECT

public:
    /// `rules` must outlive it.
    Document(rules::Map map, const rules::Ruleset& rules, QObject* parent = nullptr);
    ~Document() override;

    [[nodiscard]] const rules::Map& map() const { return map_; }
    [[nodiscard]] const rules::Ruleset& rules() const { return rules_; }
    [[nodiscard]] QUndoStack& history() { return history_; }
    [[nodiscard]] QString title() const;

    /// Empty until it has a `.hexmap` of its own.
    [[nodiscard]] const QString& path() const { return path_; }
    void setPath(const QString& path);
    [[nodiscard]] bool modified() const { return !history_.isClean() || !stroke_.empty(); }

    [[nodiscard]] mapping::Symmetry symmetry() const { return symmetry_; }
    void setSymmetry(mapping::Symmetry symmetry);
    /// The patch with the copies that the symmetry makes of it.
    [[nodiscard]] mapping::Patch reflect(mapping::Patch patch) const;

    /// Applies a patch at once. All that is applied until `finishStroke` is one step of history.
    void stroke(const QString& title, const mapping::Patch& patch);
    void finishStroke();
    void cancelStroke();
    /// A step of one patch. Steps in a row with the same `topic` become one.
    void edit(const QString& title, const mapping::Patch& patch, const QString& topic = {});
    void replace(const QString& title, rules::Map next);
    void undo();
    void redo();

    /// These two are worked out on another thread, and follow the map a moment behind.
    [[nodiscard]] const std::vector<mapping::Problem>& problems() const { return problems_; }
    [[nodiscard]] const mapping::Fairness& fairness() const { return fairness_; }

signals:
    void changed();
    /// Its title, its path or whether it is modified.
    void statusChanged();
    void symmetryChanged();
    void reviewed();

private:
    class Step;

    void record(const QString& title, mapping::Change change, const QString& topic = {});
    void review();

    rules::Map map_;
    const rules::Ruleset& rules_;
    QString path_;
    mapping::Symmetry symmetry_;
    mapping::Change stroke_;
    QString strokeTitle_;
    QUndoStack history_;

    std::vector<mapping::Problem> problems_;
    mapping::Fairness fairness_;
    QTimer reviewTimer_;
    bool reviewing_ = false;
};

} // namespace hexmarch::editor
