#pragma once

#include "core/ai/weights.hpp"

#include <QWidget>

class QTableWidget;

namespace hexmarch::debug {

/// A player's weights, each in a box of its own, with buttons to save and load them.
class WeightsEditor : public QWidget {
    Q_OBJECT

public:
    explicit WeightsEditor(QWidget* parent);

    [[nodiscard]] const ai::Weights& weights() const { return weights_; }
    /// Those that differ from `usual` are marked. It emits nothing.
    void setWeights(const ai::Weights& weights, const ai::Weights& usual);

    void save();
    void load();

signals:
    void changed();

private:
    QTableWidget* table_;
    ai::Weights weights_;
    ai::Weights usual_;
};

} // namespace hexmarch::debug
