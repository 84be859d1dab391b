#pragma once

#include "core/grid/grid.h"

#include <QHash>
#include <QString>

namespace hexlens {

struct Region {
    QString name;
    QPoint position;
};

/// Named points. Every point belongs to the nearest one, however far, even if pieces do not snap.
class RegionGrid final : public Grid {
public:
    /// Takes the regions in the module's order. Of several at one position, the last one counts.
    RegionGrid(QList<Region> regions, bool snaps, const GridStyle& style);

    /// One for each position. Of equally near regions, the first in this list wins.
    const QList<Region>& regions() const { return m_regions; }

    QPoint snap(QPoint point) const override;
    bool snaps() const override { return m_snaps; }
    std::optional<GridName> name(QPoint point) const override;
    int range(QPoint from, QPoint to) const override;

    std::optional<Cell> cellAt(QPoint point) const override;
    QList<Cell> cellsIn(const QRect& area) const override;
    QList<Cell> cellsAround(QPoint point, int range) const override;
    double pitch() const override;
    NamePlace namePlace() const override;

private:
    const Region* nearest(QPoint point) const;

    QList<Region> m_regions;
    QHash<QPoint, qsizetype> m_indexAt;
    bool m_snaps;
};

} // namespace hexlens
