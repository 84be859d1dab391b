#pragma once

#include "core/codec/save_file.h"
#include "core/game/stand_ins.h"

namespace hexlens {

/// What Hexlens adds to a save or a log, in an entry of the archive that VASSAL passes over and does not
/// write back. A game opens whole without it.
struct OwnEntry {
    StandIns standIns{}; ///< at the file's start

    QByteArray author{};       ///< the `markOf` the player whom the rest is about
    qsizetype unsentSteps = 0; ///< at the log's end, which that player saved before replying
    /// The positions from which an agent went on, the first being the one that it received, and last this
    /// one.
    QStringList line{};
    qsizetype lastChance = 0; ///< the last position of `line` that a roll or a draw led to; 0 for none

    static constexpr auto name = QLatin1StringView("hexlens.json");

    static OwnEntry fromJson(const QByteArray& json);
    static OwnEntry of(const SaveFile& save);
    /// If there is nothing to say, the file is left without the entry.
    void putInto(SaveFile& save) const;

    static QByteArray markOf(const std::optional<PlayerId>& player);
};

} // namespace hexlens
