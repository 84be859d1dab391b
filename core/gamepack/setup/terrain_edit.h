#pragma once

#include "core/gamepack/calculators/ground.h"

namespace hexlens::pack {

/// One map's entry in the section `maps`, while hexes and hexsides are being given their terrain.
/// It borrows the ground, whose names it goes by.
class TerrainEdit {
public:
    /// A hex, or the two hexes of a hexside, the lesser first.
    using Spot = std::pair<SpaceIndex, SpaceIndex>;

    TerrainEdit(const QJsonObject& pack, const Ground& ground);
    static Spot spotOf(SpaceIndex hex, SpaceIndex other) { return std::minmax(hex, other); }

    QStringList kindsAt(Spot spot) const { return m_changed.value(spot, m_kinds.value(spot)); }
    void setKinds(Spot spot, const QStringList& kinds) { m_changed.insert(spot, kinds); }
    /// For a hexside that counts only in one direction, as in `0803>0903`.
    void addOneWay(const QString& kind, const QString& chain) { m_oneWay[kind].append(chain); }
    QString nameOf(Spot spot) const;
    /// The pack with the changes. What they do not touch stays as it was written.
    QJsonObject appliedTo(QJsonObject pack) const;

private:
    QList<Spot> spotsIn(const QString& text, bool isHexside) const;
    QJsonObject rewritten(const QJsonObject& byKind, bool isHexside) const;

    const Ground* m_ground;
    QMap<Spot, QStringList> m_kinds;
    QMap<Spot, QStringList> m_changed;
    QMap<QString, QStringList> m_oneWay;
};

} // namespace hexlens::pack
