#pragma once

#include <QString>

#include <cstdint>

namespace hexlens::los {

/// Why a line is blocked.
enum class Reason : std::uint8_t {
    None,
    NoData,
    NoStairway,
    UnderBridge,
    TooHindered,
    ExitsDepression,
    EntersDepression,
    ExitsCrestAtVertex,
    EntersCrestAtVertex,
    InsideBuilding,
    FactoryRoof,
    PartyWall,
    FromEntrenchment,
    IntoEntrenchment,
    FromCellar,
    IntoCellar,
    Bocage,
    BlindBehindBocage,
    BlindBehindOrchard,
    HexsideTerrain,
    DeirLip,
    GroundHigher,
    CanopyUpSlope,
    CanopyLevel,
    HalfLevelTerrain,
    TerrainHigher,
    NoHeightAdvantage,
    BlindUpSlope,
    BlindBehindObstacle,
    BlindBehindCrest,
    Hillock,
    SecondWall,
    SecondRubble,
    BeyondNightRange,
    Dazzled,
};

constexpr bool isForDarkness(Reason reason)
{
    return reason == Reason::BeyondNightRange || reason == Reason::Dazzled;
}

/// The key that scripts see, such as `ground-higher`. It never changes, and is empty for an open line.
QString reasonCode(Reason reason);
/// A sentence for a player.
QString plainWords(Reason reason);
/// Such as `A6.2`; empty if no rule is at work.
QString ruleNumber(Reason reason);

} // namespace hexlens::los
