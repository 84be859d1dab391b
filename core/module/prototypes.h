#pragma once

#include "core/base/diagnostics.h"
#include "core/module/setup_site.h"
#include "core/piece/piece.h"

namespace hexlens {

/// A piece as a slot makes it, with its prototypes expanded.
struct ExpandedPiece {
    Piece piece;
    QStringList origins;    ///< for each trait, the prototype that gave it; empty for the slot's own
    QStringList prototypes; ///< all that were used, nested ones included
};

/// The module's named lists of traits.
class Prototypes {
public:
    Prototypes() = default;
    explicit Prototypes(const Element& root);

    const QList<const Element*>& definitions() const { return m_definitions; }
    const Element* find(const QString& name) const { return m_byName.value(name); }

    Result<ExpandedPiece> expand(const PieceSlot& slot, TraitPool& pool, Diagnostics& diagnostics) const;
    /// Builds the piece of a `PieceSlot`, `CardSlot` or `PrototypeDefinition` element.
    Result<ExpandedPiece> expand(const Element& slot, TraitPool& pool, Diagnostics& diagnostics) const;
    /// A piece of a save, with each `prototype` trait that was left in it replaced by the prototype's traits.
    /// None if it has no such trait, or cannot be built.
    std::optional<Piece> expandLeftIn(const Piece& saved, TraitPool& pool) const;

private:
    QList<const Element*> m_definitions;
    QHash<QString, const Element*> m_byName;
};

bool hasPrototypeLeft(const Piece& saved);

/// The slot that a component path names, or null.
const Element* slotAt(const Element& root, const QString& path);

} // namespace hexlens
