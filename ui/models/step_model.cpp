#include "ui/models/step_model.h"

#include "ui/widgets/controls.h"

#include <QApplication>

namespace hexlens {
namespace {

int countUpTo(const QList<qsizetype>& steps, qsizetype last)
{
    return toInt(std::ranges::upper_bound(steps, last) - steps.begin());
}

} // namespace

bool StepFilter::accepts(const StepReport& report) const
{
    const auto isWatched = [this](const PieceChange& change) {
        return change.isNoticeable() && pieces
               && (pieces->contains(change.id) || pieces->contains(change.formerId));
    };
    const auto has = [this](const QString& text) { return text.contains(words, Qt::CaseInsensitive); };
    if ((skipsUndone && report.kinds.testFlag(StepKind::Undo)) || (kind && !report.kinds.testFlag(*kind))
        || (!player.isEmpty() && report.player != player)
        || (pieces && std::ranges::none_of(report.changes.pieces, isWatched)))
        return false;
    return has(report.caption) || std::ranges::any_of(report.chat, has, &ChatLine::plainText)
           || std::ranges::any_of(report.changes.pieces, [&](const PieceChange& change) {
                  return change.isNoticeable() && has(change.latest().name);
              });
}

QList<qsizetype> StepFilter::stepsIn(const QList<StepReport>& reports, const Progress& progress) const
{
    QList<qsizetype> steps;
    for (const StepReport& report : reports) {
        if (!progress.report({}, 0))
            break;
        if (accepts(report))
            steps.append(report.step);
    }
    return steps;
}

void StepModel::setSteps(const QList<StepReport>& reports, const QList<qsizetype>& listed)
{
    beginResetModel();
    m_reports = reports;
    m_colours = PlayerColours(reports);
    m_steps = listed;
    m_listed = countUpTo(m_steps, m_lastStep);
    endResetModel();
}

void StepModel::setLastStep(qsizetype step)
{
    m_lastStep = step;
    const int listed = countUpTo(m_steps, step);
    if (listed > m_listed) {
        beginInsertRows({}, m_listed, listed - 1);
        m_listed = listed;
        endInsertRows();
    } else if (listed < m_listed) {
        beginRemoveRows({}, listed, m_listed - 1);
        m_listed = listed;
        endRemoveRows();
    }
}

int StepModel::rowAtOrBefore(qsizetype step) const
{
    return std::min(countUpTo(m_steps, step), m_listed) - 1;
}

QVariant StepModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const StepReport& report = m_reports[m_steps[index.row()] - 1];
    switch (role) {
    case Qt::DisplayRole: return index.column() == 0 ? QString::number(report.step) : report.caption;
    case Qt::DecorationRole: return index.column() == 0 ? QVariant() : m_colours.of(report.player);
    case Qt::ToolTipRole:
        return plainToolTip(report.player.isEmpty() ? report.caption
                                                    : report.player + u'\n' + report.caption);
    case Qt::TextAlignmentRole:
        return (Qt::AlignVCenter | (index.column() == 0 ? Qt::AlignRight : Qt::AlignLeft)).toInt();
    case Qt::ForegroundRole:
        if (index.column() != 1 || report.kinds.testFlag(StepKind::Undo))
            return QApplication::palette().placeholderText();
        return report.kinds == StepKind::Talk ? QApplication::palette().link() : QVariant();
    case Qt::FontRole: {
        QFont font;
        font.setBold(index.column() == 1
                     && report.kinds.testAnyFlags(StepKinds(StepKind::Turn) | StepKind::NewLog));
        return font;
    }
    default: return {};
    }
}

QVariant StepModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole
               ? QStringList{tr("Step"), tr("What happens")}.value(section)
               : QVariant();
}

} // namespace hexlens
