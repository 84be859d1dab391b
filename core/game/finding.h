#pragma once

#include "core/game/game_view.h"

/// From what a user typed to a piece, a place, a map or a board. Orders, verbs, tools and the window all
/// find them here, so that a name which works in one works in all.
namespace hexlens {

/// The piece or deck with this id; or else the one piece with this name or tag; or else the one with this
/// name without what its layers add. Of several, the only one on `preferredMap` is taken.
Result<const Entity*> findPiece(const GameView& view, const QString& text,
                                const MapDefinition* preferredMap = nullptr);

/// A hex, square, region, zone or deck by its name, in any letter case and with or without leading zeros;
/// a point as `x,y`; or the place of a piece on this map.
Result<QPoint> findPlace(const GameView& view, const MapDefinition& map, const QString& text);

/// What a call or an order says of the map that it means.
struct MapClues {
    std::optional<QString> name{};
    const Entity* piece = nullptr;        ///< that it is about
    QStringList places{};                 ///< that it names, as `findPlace` takes them
    const MapDefinition* usual = nullptr; ///< in place of the main map
};

/// The map that is named; or else the piece's; or else the usual one, unless that lacks the places and
/// just one other map has them all.
Result<const MapDefinition*> findMap(const GameView& view, const MapClues& clues);

/// One of VASL's boards, in any letter case and with or without `bd` or a leading zero.
std::optional<QString> findBoard(const QStringList& names, const QString& text);

} // namespace hexlens
