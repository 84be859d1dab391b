#include "core/vasl/terrain/colour_table.h"

namespace hexlens::los {

ColourTable::ColourTable(const QList<BoardColour>& shared, const QList<BoardColour>& own,
                         const TerrainTable& table)
{
    for (const BoardColour& colour : shared) {
        if (!m_meanings.contains(colour.rgb))
            enter(colour, table);
    }
    for (const BoardColour& colour : own)
        enter(colour, table);
    for (const Rgb ink : {0x000000U, 0xAFB8A0U, 0xFBFCFDU})
        m_meanings[ink].isInk = true;
    m_meanings[RGB_MASK].isListed = true; // centre dots and stairways
}

void ColourTable::enter(const BoardColour& colour, const TerrainTable& table)
{
    static const QStringList inks{u"WhiteHexNumbers"_s, u"WinterBlackHexNumbers"_s,
                                  u"AD_WinterBlackHexNumbers"_s, u"MudBoardNum"_s, u"DTO_BoardNum"_s};
    static const QStringList heights{u"StoneBldg16"_s, u"StoneBldg17"_s, u"WoodBldg16"_s};
    const std::optional<TerrainCode> code = table.find(colour.terrain);
    m_meanings.insert(colour.rgb, {code ? &table[*code] : nullptr, colour.level, inks.contains(colour.name),
                                   heights.contains(colour.name), true});
}

} // namespace hexlens::los
