#pragma once

#include "core/piece/piece.h"

#include <QPoint>

#include <cstdint>

namespace hexlens {

/// An entity's place in its game's table. Unlike an id, it is never taken over and never shown.
enum class Handle : std::int32_t {};

struct Place {
    std::optional<MapIndex> map{};
    QPoint position{};

    /// On the map, but on none of its boards and in none of its zones.
    static Place anywhereOn(MapIndex map) { return {map, {-1, -1}}; }

    bool operator==(const Place&) const = default;
};

/// For how long an onlooker could have followed a piece by eye. See stand_ins.h.
struct Presence {
    enum class Stay : quint64 {};
    /// Tells who can see the piece where it lies.
    enum class Circle : std::int32_t {
        Nobody = -1,
        Everyone = 0,
        Last = std::numeric_limits<std::int32_t>::max()
    };

    Stay stay{}; ///< the same until the piece passes out of anyone's sight, and in no other game
    Circle circle = Circle::Everyone;
    PieceId standIn{}; ///< empty unless it is masked

    bool operator==(const Presence&) const = default;
};

/// Anything that a save adds under an id: a piece, a stack or a deck.
struct Entity {
    enum class Kind : std::uint8_t { Piece, Stack, Deck };

    Handle handle{};
    PieceId id{}; ///< empty for a stack that a move made, which no file knows
    Kind kind = Kind::Piece;
    Piece piece{}; ///< of a deck, its one trait; of a stack, nothing
    /// False once removed, or once another has taken its id. The latter stays on its map.
    bool isRegistered = true;

    Place place{}; ///< ignored while there is a container
    std::optional<Handle> container{};
    /// Higher lies on top. 0 for all that does not lie directly on a map.
    std::int64_t height = 0;

    QList<Handle> members{}; ///< bottom first
    bool isFaceDown = false;
    bool hasLostMembers = false; ///< that a command left out, and that still point here

    Presence presence{}; ///< of a piece that can be masked

    // The rest is set by the viewpoint filter.
    bool isOrderHidden = false;
    bool isOnlyCounted = false;        ///< a face-down card or a piece on no map, whose id is made up
    std::optional<Piece> face{};       ///< what is drawn: a deck's top card, or a "?" of VASL's
    QList<Handle> drawnCards{};        ///< those of a face-up deck that are drawn, from the bottom
    std::optional<int> settledLayer{}; ///< of a masked piece, whose layer property may be gone

    bool isPiece() const { return kind == Kind::Piece; }
    bool isDeck() const { return kind == Kind::Deck; }
    bool liesOnMap() const { return height > 0; }
};

} // namespace hexlens
