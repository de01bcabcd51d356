#pragma once

#include "core/rules/unit.hpp"

#include <QMenu>

namespace hexmarch::debug {

class Easel;
class Inspector;

/// Chooses what is laid over the board.
class OverlayMenu : public QMenu {
    Q_OBJECT

public:
    OverlayMenu(Inspector& inspector, Easel& easel, QWidget* parent);

private:
    void fill();
    void addField(const std::string& name, const QString& title);

    Inspector& inspector_;
    Easel& easel_;
};

/// Sets and clears breakpoints.
class BreakMenu : public QMenu {
    Q_OBJECT

public:
    BreakMenu(Inspector& inspector, QWidget* parent);

signals:
    void changed();

private:
    void fill();
    void addUnit(QMenu* menu, const rules::Unit& unit);
    void addDay();

    Inspector& inspector_;
};

/// Writes what the panel shows to files.
class ExportMenu : public QMenu {
    Q_OBJECT

public:
    ExportMenu(Inspector& inspector, QWidget* parent);

private:
    [[nodiscard]] std::string stem() const;
    void exportDecision();
    void exportTrace();
    void exportPosition();
    void exportPicture();

    Inspector& inspector_;
};

} // namespace hexmarch::debug
