#pragma once

#include "core/gamepack/setup/terrain_edit.h"

namespace hexlens::pack {

/// Terrain as people type it, for one map of a pack. It borrows the ground.
class TerrainMarks {
public:
    explicit TerrainMarks(const Ground& ground);

    /// `places` is a hex, a straight row such as `0304-0307`, or a chain of hexsides with `|` or `>`. `kinds`
    /// has `+` between several.
    Result<void> add(const QString& places, const QString& kinds);
    /// Each replaces what its hex or hexside had. Returns a line that says what was done, and then a line for
    /// each warning.
    Result<QString> writeTo(QJsonObject& pack) const;

private:
    /// The names of one section's kinds. While that is still to fill, any name adds a kind.
    struct KindNames {
        QString section;
        QStringList names;
        bool isOpen;

        Result<QStringList> in(const QString& cell);
        /// Returns what to tell the user.
        QString writeTo(QJsonObject& json) const;
    };

    Result<QList<SpaceIndex>> hexesIn(const QString& places) const;

    const Ground* m_ground;
    KindNames m_hexKinds;
    KindNames m_sideKinds;
    QMap<TerrainEdit::Spot, QStringList> m_found;
    QMultiMap<QString, QString> m_oneWay; ///< chains, by kind
};

/// The one that is named, or else the pack's first, or else the main one.
Result<const MapDefinition*> mapForTerrain(const GameView& view, const Pack& pack, const QString& name);

} // namespace hexlens::pack
