#pragma once

#include "core/module/map_definition.h"

/// The parts of VASL's module that its own Java classes stand for.
namespace hexlens {

/// Markers that are taken off the board together, such as all for Prep Fire.
struct MarkerGroup {
    QString name;
    QStringList markers; ///< the names of their basic pieces

    static QList<MarkerGroup> allOf(const MapDefinition& map);
};

/// A tint over the boards, for night or for weather. It changes no line of sight.
struct VaslShade {
    struct Level {
        QString value; ///< as the game stores it
        QString title;
        std::optional<int> opacity{};      ///< in per cent, in place of the component's
        std::optional<int> highestLevel{}; ///< of the hexes that fog covers
    };

    QString word; ///< by which orders name it
    QString title;
    QString switchProperty;
    QString levelProperty;
    QList<Level> levels; ///< none if it is only on or off
    MapShader look;
    QString hotkey;

    static constexpr QLatin1StringView noLevel = "NONE"_L1;
    static QList<VaslShade> allOf(const MapDefinition& map);

    /// Null for a value that it does not have.
    const Level* level(const QString& value) const;
};

} // namespace hexlens
