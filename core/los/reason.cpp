#include "core/los/reason.h"

#include "core/base/text.h"

namespace hexlens::los {
namespace {

struct Wording {
    const char* rule;
    const char* vasl;
    QString plain;
};

Wording wordingOf(Reason reason)
{
    switch (reason) {
    case Reason::None: break;
    case Reason::NoData: return {"", "No LOS data", Tr::tr("The line touches a board that has no LOS data.")};
    case Reason::NoStairway:
        return {"B23.25", "Crosses building level or no stairway",
                Tr::tr("Within a building hex, only adjacent levels that a stairway joins see each other.")};
    case Reason::UnderBridge:
        return {"B6.2", "Cannot see location under the bridge",
                Tr::tr("A bridge hides the location beneath it.")};
    case Reason::TooHindered:
        return {"B.10", "Hindrance total of six or more (B.10)",
                Tr::tr("The hindrances add up to six or more.")};
    case Reason::ExitsDepression:
        return {
            "A6.3", "Exits depression before range/elevation restrictions are satisfied (A6.3)",
            //: Source and target are the ends of a line of sight. A depression is a gully or a stream bed.
            Tr::tr("The source is in a depression, and the target is not high enough to be seen over its "
                   "bank.")};
    case Reason::EntersDepression:
        return {
            "A6.3", "Does not enter depression while range/elevation restrictions are satisfied (A6.3)",
            Tr::tr("The target is in a depression, and the source is not high enough to see over its bank.")};
    case Reason::ExitsCrestAtVertex:
        return {"B19.51", "Exits Crest Line - Depression hexside at vertex (B19.51)",
                Tr::tr("The line leaves a depression at a vertex, where a crest line meets it.")};
    case Reason::EntersCrestAtVertex:
        return {"B19.51", "Enters Crest Line - Depression hexside at vertex (B19.51)",
                Tr::tr("The line enters a depression at a vertex, where a crest line meets it.")};
    case Reason::InsideBuilding:
        return {"A6.8",
                "LOS must leave the building before leaving the source hex to see a location with a "
                "different elevation (A6.8 Example 2)",
                Tr::tr("To reach another level, the line must leave the building within its first hex.")};
    case Reason::FactoryRoof:
        return {"B23.87",
                "LOS from/to Factory Rooftop within Factory only exists in same hex ground level location "
                "(B23.87)",
                Tr::tr("Within a factory, a rooftop sees only the ground level of its own hex.")};
    case Reason::PartyWall:
        return {"B23.71", "Cannot see through rowhouse/factory wall (B23.71/O5.31)",
                Tr::tr("An inner wall of a rowhouse or factory is in the way.")};
    case Reason::FromEntrenchment:
        return {"B27.2",
                "Unit in entrenchment cannot see over hexside terrain to non-adjacent lower target (B27.2)",
                Tr::tr("An entrenched unit sees over a wall or hedge only to adjacent or higher locations.")};
    case Reason::IntoEntrenchment:
        return {
            "B27.2",
            "Cannot see non-adjacent unit in higher elevation entrenchment over hexside terrain (B27.2)",
            Tr::tr(
                "An entrenched unit is seen over a wall or hedge only from adjacent or higher locations.")};
    case Reason::FromCellar:
        return {"O6.3", "Unit in cellar cannot see over hexside terrain to non-adjacent target (O6.3)",
                Tr::tr("A unit in a cellar cannot see over a wall or hedge to a distant target.")};
    case Reason::IntoCellar:
        return {"O6.3", "Unit in cellar cannot be seen over hexside terrain by non-adjacent target (O6.3)",
                Tr::tr("A unit in a cellar cannot be seen from afar over a wall or hedge.")};
    case Reason::Bocage:
        return {"B9.52", "Cannot see through/over bocage (B9.52)",
                Tr::tr("Bocage is in the way, and neither end is above it.")};
    case Reason::BlindBehindBocage:
        return {"B9.52", "Source or Target location is in a blind hex (B9.52)",
                //: A blind hex is dead ground behind an obstacle, as seen from the higher end of the line.
                Tr::tr("The lower end is in a blind hex behind bocage.")};
    case Reason::BlindBehindOrchard:
        return {"B14.2", "Source or Target location is in a blind hex (B14.2)",
                Tr::tr("The lower end is in a blind hex behind a row of orchard trees.")};
    case Reason::HexsideTerrain:
        return {"B9.2", "Intervening hexside terrain (B9.2)",
                Tr::tr("A wall, hedge or other hexside terrain lies between ends at its own level, and "
                       "belongs to neither.")};
    case Reason::DeirLip:
        return {"F4.4", "Unit in entrenchment cannot see/be seen over Dier Lip (F4.4)",
                //: A deir is a shallow hollow in the desert.
                Tr::tr("The lip of a deir hides the entrenched unit.")};
    case Reason::GroundHigher:
        return {"A6.2", "Ground level is higher than both the source and target (A6.2)",
                Tr::tr("The ground here is higher than both ends.")};
    case Reason::CanopyUpSlope:
        return {"F2.3", "This terrain blocks LOS to up-slope location",
                Tr::tr("An up-slope location looks into the top of this terrain, not under it.")};
    case Reason::CanopyLevel:
        return {"A6.2", "This terrain blocks LOS to same same elevation Source and Target",
                Tr::tr("This terrain is an obstacle at the level of both ends.")};
    case Reason::HalfLevelTerrain:
        return {"A6.2", "Half level terrain is higher than both the source and/or the target (A6.2)",
                Tr::tr("This obstacle rises half a level above both ends.")};
    case Reason::TerrainHigher:
        return {"A6.2", "Terrain is higher than both the source and target (A6.2)",
                Tr::tr("This obstacle is higher than both ends.")};
    case Reason::NoHeightAdvantage:
        return {"A6.2", "Must have a height advantage to see over this terrain (A6.2)",
                Tr::tr("This is as high as the higher end, which must be above it to see down past it.")};
    case Reason::BlindUpSlope:
        return {"F2.3", "Source or Target location is in a blind hex from an up-slope location (F2.3)",
                Tr::tr("The lower end is in a blind hex, as seen from the up-slope location.")};
    case Reason::BlindBehindObstacle:
        return {"A6.4", "Source or Target location is in a blind hex (A6.4)",
                Tr::tr("The lower end is in a blind hex behind this obstacle.")};
    case Reason::BlindBehindCrest:
        return {"B10.23", "Source or Target location is in a blind hex (B10.23)",
                Tr::tr("The lower end is in a blind hex below this crest or cliff.")};
    case Reason::Hillock: return {"F6.4", "Intervening hillock (F6.4)", Tr::tr("A hillock is in the way.")};
    case Reason::SecondWall:
        return {"F6.4", "More than one intervening wall/hedge (F6.4)",
                Tr::tr("A unit on a hillock sees over one wall or hedge, and this is a second.")};
    case Reason::SecondRubble:
        return {"F6.4", "More than one intervening rubble hex (F6.4)",
                Tr::tr("A unit on a hillock sees over one rubble hex, and this is a second.")};
    case Reason::BeyondNightRange:
        return {"E1.101", "Range is greater than NVR (E1.101)",
                Tr::tr("The target is in the dark, beyond the night visibility range.")};
    case Reason::Dazzled:
        return {"E1.101", "Source is illuminated; target is not (E1.101)",
                Tr::tr("The source is lit and the target is in the dark.")};
    }
    return {"", "", {}};
}

} // namespace

QString vaslMessage(Reason reason)
{
    return QLatin1StringView(wordingOf(reason).vasl);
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
