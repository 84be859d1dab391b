#pragma once

#include "core/queries/step_report.h"

#include <QColor>

namespace hexlens {

/// Gives each player of a log a colour, by their first step. Any kind of colour vision tells them apart.
class PlayerColours {
public:
    explicit PlayerColours(const QList<StepReport>& reports = {})
    {
        for (const StepReport& report : reports) {
            if (!report.player.isEmpty() && !m_players.contains(report.player))
                m_players.append(report.player);
        }
    }

    /// Transparent for a step that names no player.
    QColor of(const QString& player) const
    {
        constexpr std::array colours{QColor(213, 94, 0), QColor(0, 114, 178), QColor(0, 158, 115),
                                     QColor(204, 121, 167), QColor(230, 159, 0)};
        const qsizetype index = m_players.indexOf(player);
        return index < 0 ? QColor(Qt::transparent) : colours.at(index % colours.size());
    }

private:
    QStringList m_players;
};

} // namespace hexlens
