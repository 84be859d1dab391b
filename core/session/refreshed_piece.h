#pragma once

#include "core/piece/piece.h"
#include "core/session/settled_fields.h"

namespace hexlens {

/// What a new definition does to one trait of a piece.
struct TraitUpdate {
    enum class Kind : std::uint8_t {
        Added,
        Removed,
        Changed,
        Lost, ///< its state cannot be kept as it is
    };

    Kind kind;
    QString trait; ///< its title and name, and never its state
};

struct RefreshedPiece {
    Piece piece;
    QList<TraitUpdate> updates{};
    /// The definition would show it to others, or hide it from its owner, so it is left as it was.
    bool keepsItsSecret = false;
};

/// A piece with the traits of a new definition. Each state is carried over by its meaning: a level by its
/// image or name, a facing by its angle, a sheet's values by their names. A trait that reads the same keeps
/// its bytes.
RefreshedPiece refreshedPiece(const Piece& old, const Piece& definition, TraitReadings& readings);

} // namespace hexlens
