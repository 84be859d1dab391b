#pragma once

#include "core/queries/step_report.h"
#include "ui/widgets/player_colours.h"

#include <QAbstractTableModel>

namespace hexlens {

struct StepFilter {
    QString words{};
    QString player{};
    std::optional<StepKind> kind{};
    std::optional<QSet<PieceId>> pieces{};
    bool skipsUndone = false;

    bool accepts(const StepReport& report) const;
    /// The numbers of the steps that pass. Once cancelled, it gives only some.
    QList<qsizetype> stepsIn(const QList<StepReport>& reports, const Progress& progress = {}) const;
};

/// The steps that pass a filter: number, and caption with the player's colour.
class StepModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setSteps(const QList<StepReport>& reports, const QList<qsizetype>& listed);
    /// Lists only the steps up to this one. Rows come and go at the end, so the view keeps its place.
    void setLastStep(qsizetype step);

    qsizetype stepAt(int row) const { return m_steps[row]; }
    /// The row of that step, or else of the last one before it; -1 if there is none.
    int rowAtOrBefore(qsizetype step) const;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_listed; }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 2; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QList<StepReport> m_reports;
    PlayerColours m_colours;
    QList<qsizetype> m_steps;
    qsizetype m_lastStep = 0;
    int m_listed = 0;
};

} // namespace hexlens
