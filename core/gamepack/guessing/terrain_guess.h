#pragma once

#include "core/base/progress.h"
#include "core/gamepack/guessing/map_art.h"

namespace hexlens::pack {

/// The terrain of a map's hexes and hexsides, as it follows from the art and from those that are marked.
struct TerrainGuess {
    struct Guess {
        TerrainEdit::Spot spot;
        QString name;
        QString terrain;  ///< several kinds have `+` between them
        QString runnerUp; ///< the next most likely
        double margin;
    };
    /// So many of the hexes, and of the hexsides, are given as doubtful.
    static constexpr qsizetype doubtsToShow = 12;

    /// Of all that are not marked, the least sure first. Each is empty until two kinds of it are marked.
    QList<Guess> hexes;
    QList<Guess> hexsides;

    static Result<TerrainGuess> of(const QJsonObject& pack, const Ground& ground, const MapArt& art,
                                   const Progress& progress);

    QList<Guess> doubtful() const { return hexes.mid(0, doubtsToShow) + hexsides.mid(0, doubtsToShow); }
    /// The pack with these guesses in place of earlier ones. What is marked stays as it is.
    QJsonObject appliedTo(const QJsonObject& pack, const Ground& ground) const;
};

/// Hexes that show all the looks that the map has, to be marked first.
QList<TerrainEdit::Spot> hexesToMarkFirst(const Ground& ground, const MapArt& art);

} // namespace hexlens::pack
