#include "ui/record/step_model.h"

#include "ui/widgets/controls.h"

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

void StepModel::setSteps(Source source, const QList<qsizetype>& listed)
{
    beginResetModel();
    m_source = std::move(source);
    m_colours = PlayerColours(m_source.reports);
    m_opening = {};
    for (const QString& line : listed.startsWith(0) ? m_source.game->timeline[0].outcome.chat : QStringList())
        m_opening.chat.append(ChatLine::parse(line, module()));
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

StepWords StepModel::wordsAt(int row) const
{
    return StepWords::of(*m_source.game, reportAt(row), m_source.reports, m_source.viewerName,
                         m_source.watched);
}

QVariant StepModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const StepReport& report = reportAt(index.row());
    switch (role) {
    case Qt::DisplayRole: return wordsAt(index.row()).plainText();
    case Qt::DecorationRole: return m_colours.of(report.player);
    case Qt::ToolTipRole:
        return plainToolTip(tr("Step %1").arg(report.step)
                            + (report.player.isEmpty() ? QString() : u" · "_s + report.player) + u'\n'
                            + report.caption);
    default: return {};
    }
}

} // namespace hexlens
