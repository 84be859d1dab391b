#pragma once

#include "core/vasl/boards/shared_tables.h"
#include "core/vasl/los/terrain.h"

#include <QRgb>

namespace hexlens::los {

/// What a colour of VASL's art stands for.
struct Meaning {
    const Terrain* terrain = nullptr;
    std::optional<int> level{};
    bool isInk = false; ///< a hex line or a number, which says nothing about what is beside it
    bool marksHeight = false;
    bool isListed = false; ///< the table has the colour, though perhaps with no terrain

    /// It may stand for any terrain at all.
    bool isStrange() const { return !isListed && !isInk; }
};

/// Whether a pixel hides what is under it. A shade does not.
inline bool isCovering(QRgb colour)
{
    constexpr int leastAlpha = 200;
    return qAlpha(colour) >= leastAlpha;
}

/// The colours of the module, and of one board. The terrain table must outlive it.
class ColourTable {
public:
    ColourTable(const QList<BoardColour>& shared, const QList<BoardColour>& own, const TerrainTable& table);

    Meaning operator[](QRgb colour) const { return m_meanings.value(colour & RGB_MASK); }

private:
    void enter(const BoardColour& colour, const TerrainTable& table);

    QHash<Rgb, Meaning> m_meanings;
};

} // namespace hexlens::los
