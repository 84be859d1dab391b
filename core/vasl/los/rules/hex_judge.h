#pragma once

#include "core/vasl/los/rules/rules.h"

namespace hexlens::los::rules {

/// Brings pixels before the rules, whichever walk has found them, and notes where the line ends. Each of its
/// judgements is false once the line has ended.
class HexJudge {
public:
    HexJudge(const LineFacts& line, Trace& result)
        : m_result(&result),
          m_probe(line, result.hindrances),
          m_needsEveryHex(line.isEitherEnd(&EndFacts::isSunken) || line.isEitherEnd(&EndFacts::isEntrenched)
                          || (line.isInDark && !line.isExact()) || line.isOnSlope)
    {
    }

    Probe& probe() { return m_probe; }

    /// Some rules count the hexes that a line passes, open ground included.
    bool mayPassInert() const
    {
        return !m_needsEveryHex && m_probe.isOutside && m_probe.hillocks.current == noHillock
               && (m_probe.hillocks.crossedCount == 0 || !hasCrossedTooManyHillocks(m_probe));
    }

    void load(QPoint point, Pixel pixel)
    {
        m_probe.moveTo(point);
        m_probe.terrain = &m_probe.map->terrain(pixel.terrain);
        m_probe.ground = pixel.level; // NOLINT(bugprone-signed-char-misuse): a number
        m_probe.isOutside = m_probe.isOutside || !m_probe.terrain->isBuilding();
    }

    bool judgeIn(const Hex& hex)
    {
        m_probe.enter(hex);
        return goesOn(applyAll(m_probe));
    }

    /// Inherent terrain reaches to the very side of its hex (B.6).
    bool judgeAsSide(const Hex& hex)
    {
        const HexMap& map = *m_probe.map;
        const Terrain& centre = map.centreTerrain(hex);
        if (centre.isInherent) {
            if (m_probe.terrain->isSideTerrain() && !judgeIn(hex))
                return false;
            if (!centre.is(Feature::Thicket) || !m_probe.terrain->is(Category::Water))
                m_probe.terrain = &centre;
        }
        if (!hex.partialOrchards.isEmpty()
            && hex.partialOrchards.has(hex.nearestLocation(m_probe.point(), m_probe.line->firstSide)))
            m_probe.terrain = &map.terrain(map.table().stock().partialOrchard);
        return judgeIn(hex);
    }

    /// If there is a reason, the line ends where the probe is.
    bool goesOn(Reason reason)
    {
        if (reason == Reason::None)
            return true;
        m_result->reason = reason;
        m_result->point = m_probe.point();
        m_result->hex = m_probe.hex->id;
        m_result->terrain = m_probe.terrain->code;
        m_result->groundLevel = m_probe.ground;
        return false;
    }

private:
    Trace* m_result;
    Probe m_probe;
    bool m_needsEveryHex;
};

} // namespace hexlens::los::rules
