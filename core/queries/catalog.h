#pragma once

#include "core/game/game_view.h"

#include <QJsonObject>

namespace hexlens {

/// One thing in a module, or a group of them.
struct CatalogEntry {
    QString name;
    QJsonObject facts{};
    std::vector<CatalogEntry> children{};

    // What there is to look at or to open.
    std::optional<qsizetype> piece{}; ///< into `Catalog::pieces`
    QString image{};
    QString page{}; ///< an entry of the archive that holds HTML or text
    QString setup{};

    QJsonObject toJson() const;
};

struct CatalogSection {
    QString key; ///< as JSON has it
    QString title;
    std::vector<CatalogEntry> entries;
};

/// The piece that a slot or a prototype makes.
struct CatalogPiece {
    const Element* slot;
    Handle handle;    ///< in `Catalog::view`
    QStringList path; ///< the palette and its tabs, or the map and the at-start stack
    QStringList origins;
    QStringList prototypes;

    bool isPrototype() const { return !isPieceSlot(*slot); }
};

/// All that a module holds. A module is no secret, but its pieces can hold their designer's
/// password, so they too are seen through the filter.
struct Catalog {
    GameView view;
    QList<CatalogPiece> pieces;
    std::vector<CatalogSection> sections;
    Diagnostics diagnostics;

    static Catalog of(const Module::Pointer& module);

    /// The pieces that are not prototypes.
    QList<Handle> slotPieces() const;
    QJsonObject toJson() const;
    /// A row for each slot, with a column for each marker.
    QByteArray piecesCsv() const;
};

/// The values of a piece's marker traits.
QJsonObject markersOf(const PieceInPlay& piece);

} // namespace hexlens
