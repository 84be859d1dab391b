#pragma once

#include "core/gamepack/calculators/situation.h"

namespace hexlens::pack {

/// What a table's formula sees of a unit in a combat: the unit itself, and then how it stands to its
/// opponents. It borrows the situation and the unit.
class FighterScope final : public NestedScope {
public:
    enum class Role : std::uint8_t { Attacker, Defender };

    FighterScope(const Situation& situation, const Unit& unit, Role role, QList<SpaceIndex> opponents);

    /// The names that it adds.
    static QStringList names();

    PropertyValue property(const QString& name) const override;

protected:
    const Scope& outer() const override { return m_own; }

private:
    QString fact(const QString& name, SpaceIndex hex) const;
    TerrainList across(SpaceIndex hex) const;

    const Situation* m_situation;
    const Unit* m_unit;
    UnitScope m_own;
    Role m_role;
    QList<SpaceIndex> m_opponents;
};

} // namespace hexlens::pack
