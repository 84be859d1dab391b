#pragma once

#include "core/base/ids.h"

#include <QMap>

/// What VASL's own tools do. They are the same in play and by hand.
namespace hexlens::order {

/// Takes all markers of one `MarkerGroup` off the boards.
struct RemoveMarkers {
    QString group;
};

/// Only its owner and the referee may change a pile.
struct Artillery {
    enum class Deed : std::uint8_t { Add, Draw, PutBack, Set, Remove };

    Deed deed;
    int pile = 1;              ///< counted from 1
    std::optional<int> chit{}; ///< among those drawn, from 1; without it, the last
    std::optional<QString> label{};
    std::optional<int> black{};
    std::optional<int> red{};
    std::optional<QString> observerHex{};
    std::optional<int> observerLevel{};
};

/// Draws a line between two pieces, such as a gun and its acquisition, or takes it away.
struct Link {
    QList<PieceId> pieces;
    bool isMade;
};

struct SetScenario {
    QMap<QString, QString> values; ///< by `ScenarioField::key`
};

struct SetShade {
    QString shade; ///< its `VaslShade::word`
    QString level; ///< `off`, `on`, or one of its levels
};

} // namespace hexlens::order
