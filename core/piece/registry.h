#pragma once

#include "core/piece/trait_type.h"

#include <QHash>

namespace hexlens {

using TraitRows = std::vector<TraitKind>;

/// Every trait that VASSAL itself has.
TraitRows builtInTraits();

/// An immutable table of trait kinds by prefix.
class TraitRegistry {
public:
    TraitRegistry();

    TraitType::Pointer parse(QByteArrayView text) const;
    /// A basic piece with no image and no name.
    const TraitType::Pointer& blankPiece() const { return m_blankPiece; }

private:
    QHash<QByteArrayView, std::shared_ptr<const TraitKind>> m_kinds;
    std::shared_ptr<const TraitKind> m_unknown;
    TraitType::Pointer m_blankPiece;
};

/// Parses each distinct type text once: a real save has 62,878 traits, and 2,403 distinct ones.
class TraitPool {
public:
    explicit TraitPool(const TraitRegistry& registry) : m_registry(&registry) {}

    const TraitRegistry& registry() const { return *m_registry; }
    TraitType::Pointer intern(QByteArrayView text);

private:
    const TraitRegistry* m_registry;
    QHash<QByteArrayView, TraitType::Pointer> m_types; // the keys point into the values
};

} // namespace hexlens
