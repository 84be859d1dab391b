#pragma once

#include "core/archive/assets.h"
#include "core/base/diagnostics.h"
#include "core/base/xml.h"
#include "core/vasl/boards/picture_rules.h"

namespace hexlens {

struct TerrainType {
    int code; ///< its byte in a board's LOS data
    QString name;
    QString category; ///< such as `BUILDING`
    int height;
    bool isHalfLevel;
    bool isObstacle;
    bool isHindrance;
    bool isSplit; ///< it acts differently at ground level
    bool isLowerObstacle;
    bool isLowerHindrance;
    bool isInherent;
    Rgb falseColour;
};

/// What a terrain transformation does to line of sight.
struct LosRuleEntry {
    QString type; ///< such as `terrainMap`
    QString from;
    QString to;
};

/// A piece that matters to line of sight, by its name.
struct CounterEntry {
    QString kind; ///< such as `smoke`, `wreck`, `OBA` or `ignore`
    QString name;
    QString terrain;
    int hindrance;
    int height;
    int hexside; ///< from 1 in the north
    std::optional<int> level;
    int rotation; ///< from 1
    bool isBarrage;
    bool holdsWhatIsBelow = false; ///< as a foxhole does. Units lie on top of a level counter
};

/// A piece that lights the night, or gives its own hex away.
struct LightEntry {
    QString kind; ///< such as `starshell`, `blaze` or `gunflash`
    QString name;
    int range;
};

/// The tables that a VASL module holds for all its boards.
struct SharedTables {
    static constexpr QLatin1StringView folder = "boardData/"_L1;
    static constexpr QLatin1StringView entry = "boardData/SharedBoardMetadata.xml"_L1;

    Assets assets{};
    QList<TerrainType> terrain{};
    PictureRules picture{};
    QHash<QString, LosRuleEntry> losRules{};
    QList<CounterEntry> counterEntries{};
    QList<LightEntry> lightEntries{}; ///< empty before VASL 6.7
    Diagnostics diagnostics{};

    /// A table that is missing or damaged stays empty.
    static SharedTables read(const Assets& assets);
};

} // namespace hexlens
