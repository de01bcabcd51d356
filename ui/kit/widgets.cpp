#include "ui/kit/widgets.hpp"

#include "ui/kit/icons.hpp"
#include "ui/kit/text.hpp"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QGridLayout>
#include <QLabel>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QStylePainter>
#include <QThread>
#include <QTimer>
#include <QToolButton>

namespace hexmarch::kit {
namespace {

class ShortenedLabel : public QLabel {
public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QStylePainter(this).drawItemText(
            contentsRect(), static_cast<int>(alignment()), palette(), isEnabled(),
            fontMetrics().elidedText(text().simplified(), Qt::ElideRight, contentsRect().width()),
            foregroundRole());
    }
};

QLabel* filled(QLabel* label, const QString& words, Role role) {
    label->setTextFormat(Qt::PlainText);
    label->setText(words);
    setRole(label, role);
    return label;
}

/// Finishes with the index of the answer plus one, or with 0 on Esc.
QDialog* messageBox(QWidget* parent, const QIcon& sign, const QString& headline,
                    const QString& detail, const QStringList& answers) {
    auto* box = new QDialog(parent ? parent->window() : nullptr);
    box->setObjectName("message");
    box->setWindowTitle(headline);
    auto* picture = new QLabel;
    picture->setPixmap(sign.pixmap(QSize(36, 36), box->devicePixelRatio()));

    const int width = scaled(440);
    QLabel* top = paragraph(headline, Role::Heading);
    top->setFixedWidth(width);
    QLabel* body = paragraph(detail);
    body->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body->setAlignment(Qt::AlignTop);
    auto* scroller = new QScrollArea;
    scroller->setWidget(body);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setFixedSize(width, std::clamp(body->heightForWidth(width - 14) + 14, 0, 380));

    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (int i = 0; i < answers.size(); ++i) {
        QPushButton* answer = button(answers[i], {}, i == 0 ? Role::Primary : Role::Plain);
        answer->setMinimumWidth(scaled(84));
        buttons->addWidget(answer);
        QObject::connect(answer, &QPushButton::clicked, box, [box, i] { box->done(i + 1); });
    }

    auto* grid = new QGridLayout(box);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setContentsMargins(22, 20, 22, 18);
    grid->setHorizontalSpacing(16);
    grid->addWidget(picture, 0, 0, 2, 1, Qt::AlignTop);
    grid->addWidget(top, 0, 1);
    grid->addWidget(scroller, 1, 1);
    grid->addLayout(buttons, 2, 0, 1, 2);
    return box;
}

void showMessage(QWidget* parent, const QIcon& sign, const QString& headline,
                 const QString& detail) {
    QDialog* box =
        messageBox(parent, sign, headline, detail, {QCoreApplication::translate("Kit", "OK")});
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace

QLabel* label(const QString& words, Role role, QWidget* parent) {
    return filled(new QLabel(parent), words, role);
}

QLabel* shortened(const QString& words, Role role, QWidget* parent) {
    QLabel* result = filled(new ShortenedLabel(parent), words, role);
    result->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    return result;
}

QLabel* paragraph(const QString& words, Role role, QWidget* parent) {
    QLabel* result = label(words, role, parent);
    result->setWordWrap(true);
    return result;
}

QPushButton* button(const QString& words, const QString& iconName, Role role, QWidget* parent) {
    auto* result = new QPushButton(plainCaption(words), parent);
    result->setAccessibleName(words);
    if (!iconName.isEmpty()) {
        result->setIcon(icon(iconName, role == Role::Primary  ? colour::ink
                                       : role == Role::Danger ? colour::bad
                                                              : colour::text));
        result->setIconSize(QSize(scaled(18), scaled(18)));
    }
    setRole(result, role);
    return result;
}

QToolButton* toolButton(QAction* action, QWidget* parent) {
    auto* result = new QToolButton(parent);
    result->setDefaultAction(action);
    result->setAccessibleName(action->iconText());
    result->setIconSize(QSize(scaled(20), scaled(20)));
    result->setFocusPolicy(Qt::NoFocus);
    return result;
}

QFrame* card(QWidget* parent) {
    auto* result = new QFrame(parent);
    setRole(result, Role::Card);
    return result;
}

void showError(QWidget* parent, const QString& headline, const QString& cause) {
    showMessage(parent, icon("error", colour::bad), headline, cause);
}

void showNote(QWidget* parent, const QString& headline, const QString& detail) {
    showMessage(parent, icon("info", colour::info), headline, detail);
}

int ask(QWidget* parent, const QString& question, const QString& detail,
        const QStringList& answers) {
    const QPointer box =
        messageBox(parent, icon("help", colour::accent), question, detail, answers);
    const int answer = box->exec();
    delete box;
    return (answer > 0 ? answer : static_cast<int>(answers.size())) - 1;
}

void onceAnswered(QObject* context, const std::function<void()>& step) {
    // A dialog that has just closed is no longer modal, but its loop has yet to return.
    if (QApplication::activeModalWidget() || QThread::currentThread()->loopLevel() > 1) {
        QTimer::singleShot(20, context, [context, step] { onceAnswered(context, step); });
    } else {
        step();
    }
}

void toast(QWidget* parent, const QString& words) {
    QWidget* window = parent->window();
    delete window->findChild<QLabel*>("toast", Qt::FindDirectChildrenOnly);
    QLabel* note = label(words, Role::Plain, window);
    note->setObjectName("toast");
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    note->ensurePolished();
    const int width = std::min(note->sizeHint().width() + 2, window->width() * 2 / 3);
    note->setWordWrap(true);
    note->setGeometry((window->width() - width) / 2, scaled(64), width,
                      note->heightForWidth(width));
    note->show();
    QTimer::singleShot(2000 + (40 * static_cast<int>(words.size())), note, &QObject::deleteLater);
}

} // namespace hexmarch::kit
