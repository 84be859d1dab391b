#pragma once

#include "core/gamepack/calculators/situation.h"

namespace hexlens::pack {

/// The shortest lines of supply from every hex, for one side.
class SupplyLines {
public:
    SupplyLines(const Situation& situation, const QString& side);

    /// A side that the pack gives no rule needs no supply.
    bool isNeeded() const { return !m_traces.isEmpty(); }
    bool reach(SpaceIndex hex) const { return !isNeeded() || !from(hex).isEmpty(); }
    /// From the hex to a source, both included. Empty if no line can be traced.
    QList<SpaceIndex> from(SpaceIndex hex) const;

private:
    /// For each rule: the next hex towards a source, which for a source is itself.
    QList<QHash<SpaceIndex, SpaceIndex>> m_traces;
};

} // namespace hexlens::pack
