#pragma once

#include "core/queries/dice.h"
#include "ui/document/document.h"

#include <QDialog>

class QLabel;

namespace hexlens {

class DiceChart;
class RowView;

/// Each player's rolls against what fair dice give.
class DiceDialog : public QDialog {
    Q_OBJECT

public:
    DiceDialog(const Document& document, QWidget* parent);

private:
    void list(const QList<DiceTally>& tallies);
    void present(int index);

    QList<DiceTally> m_tallies;
    RowView* m_list;
    DiceChart* m_chart;
    QLabel* m_verdict;
    Job m_job;
};

} // namespace hexlens
