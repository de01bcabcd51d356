#include "ui/battle/panels/pinning.hpp"

#include <QEvent>
#include <QWidget>

namespace hexmarch::battle {
namespace {

class Pin : public QObject {
public:
    Pin(QWidget* child, Qt::Alignment edge, int width)
        : QObject(child), child_(child), edge_(edge), width_(width) {
        child->installEventFilter(this);
        child->parentWidget()->installEventFilter(this);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == child_
                ? event->type() == QEvent::LayoutRequest || event->type() == QEvent::Show
                : event->type() == QEvent::Resize) {
            place();
        }
        return false;
    }

private:
    void place() {
        constexpr int margin = 10;
        const QRect room = child_->parentWidget()->rect();
        if (!edge_) {
            child_->setGeometry(room);
            return;
        }
        const int width =
            std::min(width_ > 0 ? width_ : child_->sizeHint().width(), room.width() - (2 * margin));
        const int height = std::min(child_->hasHeightForWidth() ? child_->heightForWidth(width)
                                                                : child_->sizeHint().height(),
                                    room.height() - (2 * margin));
        child_->setGeometry((room.width() - width) / 2,
                            edge_ == Qt::AlignTop ? margin : room.height() - height - margin, width,
                            height);
    }

    QWidget* child_;
    Qt::Alignment edge_;
    int width_;
};

} // namespace

void pin(QWidget* child, Qt::Alignment edge, int width) {
    child->setAttribute(Qt::WA_NoMousePropagation);
    delete child->findChild<QObject*>("pin", Qt::FindDirectChildrenOnly);
    (new Pin(child, edge, width))->setObjectName("pin");
}

} // namespace hexmarch::battle
