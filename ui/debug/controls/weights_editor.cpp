#include "ui/debug/controls/weights_editor.hpp"

#include "core/io/weights_file.hpp"
#include "ui/kit/files.hpp"
#include "ui/kit/text.hpp"
#include "ui/kit/widgets.hpp"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSpinBox>
#include <QTableWidget>
#include <QWheelEvent>

namespace hexmarch::debug {

namespace {

/// Leaves the wheel to the list round it, until it is clicked.
class CalmSpinBox : public QSpinBox {
public:
    CalmSpinBox() { setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override {
        hasFocus() ? QSpinBox::wheelEvent(event) : event->ignore();
    }
};

} // namespace

WeightsEditor::WeightsEditor(QWidget* parent)
    : QWidget(parent),
      table_(new QTableWidget(static_cast<int>(ai::Weights::all().size()), 3, this)) {
    table_->setAccessibleName(tr("Weights"));
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setSelectionMode(QAbstractItemView::NoSelection);
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setMinimumHeight(kit::scaled(30));
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setColumnWidth(1, kit::scaled(80));
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(kit::scaled(28));
    int row = 0;
    for (const ai::WeightInfo& info : ai::Weights::all()) {
        const QString name = QString::fromStdString(std::string(info.name));
        const QString tip = kit::plainTip(kit::text(info.description));
        table_->setItem(row, 0, new QTableWidgetItem(name));
        table_->setItem(row, 2, new QTableWidgetItem(kit::text(info.description)));
        table_->item(row, 2)->setForeground(kit::colour::muted);
        table_->item(row, 0)->setToolTip(tip);
        table_->item(row, 2)->setToolTip(tip);
        auto* box = new CalmSpinBox;
        box->setObjectName("weight/" + name);
        box->setAccessibleName(name);
        box->setToolTip(tip);
        box->setRange(info.least, info.most);
        box->setSingleStep(std::max(1, info.step));
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this, key = info.name](int value) {
            if (weights_.get(key) != value && weights_.set(key, value)) {
                emit changed();
            }
        });
        table_->setCellWidget(row++, 1, box);
    }
    table_->resizeColumnToContents(0);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(table_);
}

void WeightsEditor::setWeights(const ai::Weights& weights, const ai::Weights& usual) {
    weights_ = weights;
    usual_ = usual;
    int row = 0;
    for (const ai::WeightInfo& info : ai::Weights::all()) {
        const int value = *weights_.get(info.name);
        static_cast<QSpinBox*>(table_->cellWidget(row, 1))->setValue(value);
        table_->item(row++, 0)->setForeground(value != usual_.get(info.name) ? kit::colour::accent
                                                                             : kit::colour::text);
    }
}

void WeightsEditor::save() {
    kit::exportFile(this, {tr("Weights"), "weights", "toml"},
                    [weights = weights_](const io::Path& path, const kit::Job::Control&) {
                        return io::writeWeights(path, weights);
                    });
}

void WeightsEditor::load() {
    const kit::FileSearch search{.title = tr("Weights"),
                                 .purpose = kit::exportPurpose,
                                 .filters = {tr("Weights") + " (*.toml)"}};
    kit::askToOpen(this, search, [this](const QString& path) {
        const Result<ai::Weights> read = io::readWeights(io::toPath(path));
        if (!read) {
            kit::showError(this, tr("The weights could not be read."), kit::text(read.error()));
            return;
        }
        setWeights(*read, usual_);
        emit changed();
    });
}

} // namespace hexmarch::debug
