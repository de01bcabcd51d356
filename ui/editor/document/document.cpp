#include "ui/editor/document/document.hpp"

#include "ui/kit/job.hpp"

#include <ranges>

namespace hexmarch::editor {

/// Changes that have been made already when they are pushed.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& title, mapping::Change change, QString topic)
        : QUndoCommand(title), document_(document), topic_(std::move(topic)) {
        changes_.push_back(std::move(change));
    }

    void undo() override { toggle(changes_ | std::views::reverse); }
    void redo() override {
        if (std::exchange(pushed_, true)) {
            toggle(changes_);
        }
    }

    [[nodiscard]] int id() const override { return topic_.isEmpty() ? -1 : 0; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto* next = static_cast<const Step*>(other);
        if (next->topic_ == topic_) {
            changes_.push_back(next->changes_.front());
        }
        return next->topic_ == topic_;
    }

private:
    void toggle(auto&& changes) {
        for (mapping::Change& change : changes) {
            change.toggle(document_.map_);
        }
        emit document_.changed();
    }

    Document& document_;
    QString topic_;
    std::vector<mapping::Change> changes_;
    bool pushed_ = false;
};

Document::Document(rules::Map map, const rules::Ruleset& rules, QObject* parent)
    : QObject(parent), map_(std::move(map)), rules_(rules), symmetry_(mapping::symmetryOf(map_)) {
    reviewTimer_.setSingleShot(true);
    reviewTimer_.setInterval(80);
    connect(&reviewTimer_, &QTimer::timeout, this, &Document::review);
    connect(this, &Document::changed, this, [this] {
        if (!reviewTimer_.isActive()) {
            reviewTimer_.start();
        }
    });
    connect(&history_, &QUndoStack::indexChanged, this, &Document::statusChanged);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::statusChanged);
    review();
}

Document::~Document() {
    // The stack announces that it is being emptied.
    history_.disconnect(this);
}

QString Document::title() const {
    const QString name = QString::fromStdString(map_.name).simplified();
    return name.isEmpty() ? tr("Untitled") : name;
}

void Document::setPath(const QString& path) {
    path_ = path;
    emit statusChanged();
}

void Document::setSymmetry(mapping::Symmetry symmetry) {
    symmetry_ = symmetry;
    emit symmetryChanged();
}

mapping::Patch Document::reflect(mapping::Patch patch) const {
    return mapping::reflected(std::move(patch), map_, {symmetry_, map_.shape()});
}

void Document::stroke(const QString& title, const mapping::Patch& patch) {
    strokeTitle_ = title;
    stroke_.apply(map_, patch);
    emit changed();
}

void Document::finishStroke() {
    record(strokeTitle_, std::exchange(stroke_, {}));
}

void Document::cancelStroke() {
    if (!stroke_.empty()) {
        std::exchange(stroke_, {}).toggle(map_);
        emit changed();
    }
}

void Document::edit(const QString& title, const mapping::Patch& patch, const QString& topic) {
    finishStroke();
    mapping::Change change;
    change.apply(map_, patch);
    record(title, std::move(change), topic);
    emit changed();
}

void Document::replace(const QString& title, rules::Map next) {
    finishStroke();
    record(title, mapping::Change::replace(map_, std::move(next)));
    emit changed();
}

void Document::undo() {
    finishStroke();
    history_.undo();
}

void Document::redo() {
    finishStroke();
    history_.redo();
}

void Document::record(const QString& title, mapping::Change change, const QString& topic) {
    if (!change.empty()) {
        history_.push(new Step(*this, title, std::move(change), topic));
    }
}

void Document::review() {
    if (std::exchange(reviewing_, true)) {
        reviewTimer_.start();
        return;
    }
    kit::Job::run(
        this,
        [map = map_, rules = rules_](const kit::Job::Control&) {
            return std::pair(mapping::check(map, rules), mapping::fairnessOf(map, rules));
        },
        [this](auto findings) {
            std::tie(problems_, fairness_) = std::move(findings);
            reviewing_ = false;
            emit reviewed();
        });
}

} // namespace hexmarch::editor
