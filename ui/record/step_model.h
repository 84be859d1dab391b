#pragma once

#include "core/queries/step_report.h"
#include "ui/record/step_words.h"
#include "ui/widgets/player_colours.h"

#include <QAbstractListModel>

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

/// The steps that pass a filter, a row each. Step 0 stands for the chat that a file begins with.
class StepModel : public QAbstractListModel {
    Q_OBJECT

public:
    /// What the rows are worded from.
    struct Source {
        std::shared_ptr<const Game> game{};
        QList<StepReport> reports{};
        QString viewerName{};
        QSet<PieceId> watched{};
    };

    using QAbstractListModel::QAbstractListModel;

    void setSteps(Source source, const QList<qsizetype>& listed);
    const StepReport& reportAt(int row) const
    {
        return m_steps[row] == 0 ? m_opening : m_source.reports[m_steps[row] - 1];
    }
    StepWords wordsAt(int row) const;
    const Module& module() const { return *m_source.game->module; }
    /// Lists only the steps up to this one. Rows come and go at the end, so the view keeps its place.
    void setLastStep(qsizetype step);

    qsizetype stepAt(int row) const { return m_steps[row]; }
    /// The row of that step, or else of the last one before it; -1 if there is none.
    int rowAtOrBefore(qsizetype step) const;

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : m_listed; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    Source m_source;
    StepReport m_opening{};
    PlayerColours m_colours;
    QList<qsizetype> m_steps;
    qsizetype m_lastStep = 0;
    int m_listed = 0;
};

} // namespace hexlens
