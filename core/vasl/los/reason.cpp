#include "core/vasl/los/reason.h"

#include "core/base/text.h"

namespace hexlens::los {
namespace {

struct Wording {
    const char* code;
    const char* rule;
    QString plain;
};

Wording wordingOf(Reason reason)
{
    switch (reason) {
    case Reason::None: break;
    case Reason::NoData:
        return {"no-data", "", Tr::tr("The line touches a board or an overlay that has no LOS data.")};
    case Reason::NoStairway:
        return {"no-stairway", "B23.25",
                Tr::tr("Within a building hex, only adjacent levels that a stairway joins see each other.")};
    case Reason::UnderBridge:
        return {"under-bridge", "B6.2", Tr::tr("A bridge hides the location beneath it.")};
    case Reason::TooHindered:
        return {"too-hindered", "B.10", Tr::tr("The hindrances add up to six or more.")};
    case Reason::ExitsDepression:
        return {
            "exits-depression", "A6.3",
            //: Source and target are the ends of a line of sight. A depression is a gully or a stream bed.
            Tr::tr("The source is in a depression, and the target is not high enough to be seen over its "
                   "bank.")};
    case Reason::EntersDepression:
        return {
            "enters-depression", "A6.3",
            Tr::tr("The target is in a depression, and the source is not high enough to see over its bank.")};
    case Reason::ExitsCrestAtVertex:
        return {"exits-crest-at-vertex", "B19.51",
                Tr::tr("The line leaves a depression at a vertex, where a crest line meets it.")};
    case Reason::EntersCrestAtVertex:
        return {"enters-crest-at-vertex", "B19.51",
                Tr::tr("The line enters a depression at a vertex, where a crest line meets it.")};
    case Reason::InsideBuilding:
        return {"inside-building", "A6.8",
                Tr::tr("To reach another level, the line must leave the building within its first hex.")};
    case Reason::FactoryRoof:
        return {"factory-roof", "B23.87",
                Tr::tr("Within a factory, a rooftop sees only the ground level of its own hex.")};
    case Reason::PartyWall:
        return {"party-wall", "B23.71", Tr::tr("An inner wall of a rowhouse or factory is in the way.")};
    case Reason::FromEntrenchment:
        return {"from-entrenchment", "B27.2",
                Tr::tr("An entrenched unit sees over a wall or hedge only to adjacent or higher locations.")};
    case Reason::IntoEntrenchment:
        return {
            "into-entrenchment", "B27.2",
            Tr::tr(
                "An entrenched unit is seen over a wall or hedge only from adjacent or higher locations.")};
    case Reason::FromCellar:
        return {"from-cellar", "O6.3",
                Tr::tr("A unit in a cellar cannot see over a wall or hedge to a distant target.")};
    case Reason::IntoCellar:
        return {"into-cellar", "O6.3",
                Tr::tr("A unit in a cellar cannot be seen from afar over a wall or hedge.")};
    case Reason::Bocage:
        return {"bocage", "B9.52", Tr::tr("Bocage is in the way, and neither end is above it.")};
    case Reason::BlindBehindBocage:
        return {"blind-behind-bocage", "B9.52",
                //: A blind hex is dead ground behind an obstacle, as seen from the higher end of the line.
                Tr::tr("The lower end is in a blind hex behind bocage.")};
    case Reason::BlindBehindOrchard:
        return {"blind-behind-orchard", "B14.2",
                Tr::tr("The lower end is in a blind hex behind a row of orchard trees.")};
    case Reason::HexsideTerrain:
        return {"hexside-terrain", "B9.2",
                Tr::tr("A wall, hedge or other hexside terrain lies between ends at its own level, and "
                       "belongs to neither.")};
    case Reason::DeirLip:
        return {"deir-lip", "F4.4",
                //: A deir is a shallow hollow in the desert.
                Tr::tr("The lip of a deir hides the entrenched unit.")};
    case Reason::GroundHigher:
        return {"ground-higher", "A6.2", Tr::tr("The ground here is higher than both ends.")};
    case Reason::CanopyUpSlope:
        return {"canopy-up-slope", "F2.3",
                Tr::tr("An up-slope location looks into the top of this terrain, not under it.")};
    case Reason::CanopyLevel:
        return {"canopy-level", "A6.2", Tr::tr("This terrain is an obstacle at the level of both ends.")};
    case Reason::HalfLevelTerrain:
        return {"half-level-terrain", "A6.2", Tr::tr("This obstacle rises half a level above both ends.")};
    case Reason::TerrainHigher:
        return {"terrain-higher", "A6.2", Tr::tr("This obstacle is higher than both ends.")};
    case Reason::NoHeightAdvantage:
        return {"no-height-advantage", "A6.2",
                Tr::tr("The higher end is not above this obstacle, and so cannot see down past it.")};
    case Reason::BlindUpSlope:
        return {"blind-up-slope", "F2.3",
                Tr::tr("The lower end is in a blind hex, as seen from the up-slope location.")};
    case Reason::BlindBehindObstacle:
        return {"blind-behind-obstacle", "A6.4",
                Tr::tr("The lower end is in a blind hex behind this obstacle.")};
    case Reason::BlindBehindCrest:
        return {"blind-behind-crest", "B10.23",
                Tr::tr("The lower end is in a blind hex below this crest or cliff.")};
    case Reason::Hillock: return {"hillock", "F6.4", Tr::tr("A hillock is in the way.")};
    case Reason::SecondWall:
        return {"second-wall", "F6.4",
                Tr::tr("A unit on a hillock sees over one wall or hedge, and this is a second.")};
    case Reason::SecondRubble:
        return {"second-rubble", "F6.4",
                Tr::tr("A unit on a hillock sees over one rubble hex, and this is a second.")};
    case Reason::BeyondNightRange:
        return {"beyond-night-range", "E1.101",
                Tr::tr("The target is in the dark, beyond the night visibility range.")};
    case Reason::Dazzled:
        return {"dazzled", "E1.101", Tr::tr("The source is lit and the target is in the dark.")};
    }
    return {"", "", {}};
}

} // namespace

QString reasonCode(Reason reason)
{
    return QLatin1StringView(wordingOf(reason).code);
}

QString plainWords(Reason reason)
{
    return wordingOf(reason).plain;
}

QString ruleNumber(Reason reason)
{
    return QLatin1StringView(wordingOf(reason).rule);
}

} // namespace hexlens::los
