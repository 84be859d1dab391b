#pragma once

#include "core/base/ids.h"

#include <QMap>
#include <QStringList>

#include <variant>

namespace hexlens {

/// What VASL's Scenario Information window holds.
struct ScenarioInfo {
    struct Side {
        QString elr;
        QString sniperNumber;
        QString boobyTraps;

        bool operator==(const Side&) const = default;
    };

    /// The first builds of VASL 6.7 keep six switches (night, dust, fog, heat haze, low visibility and
    /// sun blindness) and six levels.
    struct Switches {
        QStringList fields;

        bool operator==(const Switches&) const = default;
    };

    /// The builds since July 2026 keep this in their place.
    struct Weather {
        QString sky = QStringLiteral("Clear");
        QString ground = QStringLiteral("0"); ///< the environmental conditions, from -3 to 2
        QString windForce = QStringLiteral("None");
        QString windDirection = QStringLiteral("None");
        bool isNight = false;
        int nightRange = 0;

        bool operator==(const Weather&) const = default;
    };

    QString firstToMove;
    QString phasingSide;
    QString turn;
    Side axis;
    Side allied;
    QString notes;
    QMap<PlayerId, QString> privateNotes{};
    std::variant<std::monostate, Switches, Weather> conditions{};
    /// What follows the sides in a layout that we do not know. It may hold passwords.
    QStringList unread{};

    static ScenarioInfo ofNewGame();
    static ScenarioInfo parse(const QString& command);
    /// The command, in the layout that `conditions` names.
    QString write() const;

    bool isNight() const;
    /// The night visibility range, if it is night and the layout has one.
    std::optional<int> nightRange() const;

    bool operator==(const ScenarioInfo&) const = default;
};

} // namespace hexlens
