#pragma once

#include "core/hex/hex.hpp"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace hexmarch::debug {

class Easel;
class Inspector;

/// One tab of the panel. It does no work while it is hidden.
class Page : public QWidget {
    Q_OBJECT

public:
    Page(Inspector& inspector, Easel& easel);

    /// The person has turned to this tab.
    virtual void enter() {}
    /// Offered each click on the board. True takes it; else a unit there is looked up.
    virtual bool click(hex::Hex /*at*/) { return false; }

protected:
    /// The page has come into view, or the subject or its study has changed.
    virtual void refresh() = 0;

    [[nodiscard]] Inspector& inspector() const { return inspector_; }
    [[nodiscard]] Easel& easel() const { return easel_; }
    /// The parent of the page's controls.
    [[nodiscard]] QWidget* body() const { return body_; }
    /// A row that becomes a column where the page is narrow.
    [[nodiscard]] QBoxLayout* panes() const { return panes_; }

    /// Shows these words in place of the body; none brings the body back.
    void setNotice(const QString& words, bool offersReveal = false);

    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    Inspector& inspector_;
    Easel& easel_;
    QWidget* body_;
    QBoxLayout* panes_;
    QWidget* notice_;
    QLabel* noticeWords_;
    QPushButton* reveal_;
};

} // namespace hexmarch::debug
