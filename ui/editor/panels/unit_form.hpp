#pragma once

#include "core/mapping/edit/patch.hpp"
#include "core/rules/ruleset.hpp"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QPushButton;
class QSpinBox;

namespace hexmarch::editor {

/// All that a map can say of one unit but its type, its owner and its place.
class UnitForm : public QWidget {
    Q_OBJECT

public:
    /// A passenger has no stance and no wave of its own.
    UnitForm(const rules::Ruleset& rules, bool passenger = false, QWidget* parent = nullptr);

    [[nodiscard]] const mapping::Posting& posting() const { return posting_; }
    void setPosting(const mapping::Posting& posting);

signals:
    /// By the user.
    void edited();

private:
    void read();
    void offerCargo();
    void editPassenger(std::size_t index);

    const rules::Ruleset& rules_;
    bool passenger_;
    mapping::Posting posting_;
    bool showing_ = false;
    QFormLayout* form_;
    QSpinBox* health_;
    QComboBox* stance_;
    QSpinBox* territory_;
    QSpinBox* day_;
    QPushButton* cargo_;
    QSpinBox* fuel_;
    QSpinBox* ammo_;
    QSpinBox* capture_;
};

} // namespace hexmarch::editor
