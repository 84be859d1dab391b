#pragma once

#include "core/game/piece_in_play.h"
#include "core/gamepack/calculators/ground.h"

namespace hexlens::pack {

/// A piece as the pack knows it. One without a side is a marker, a card or the like.
struct Unit {
    const Entity* entity;
    QString tag;
    QString name;
    QString side{};
    QMap<QString, QString> ratings{};
    QStringList cites{};
    QStringList problems{}; ///< ratings that could not be worked out
    std::optional<SpaceIndex> hex{};
    bool isConcealed = false; ///< from the viewer
    bool hasZone = false;
    TerrainList terrain{}; ///< that it brings to its hex

    static Unit of(const Pack& pack, const GameAsSeen& asSeen, const Entity& entity);

    /// Its tag and its name.
    QString title() const { return tag + u' ' + name; }
    /// Such as `movement 4, strength 6`.
    QString ratingsText() const;
    int range() const;
    QJsonObject toJson(const Ground* ground) const;
};

/// What a pack's formulas see of a piece: `side`, its ratings, `name`, `gpid` and `image`, and then its
/// properties. It borrows the unit.
class UnitScope final : public NestedScope {
public:
    UnitScope(const GameAsSeen& asSeen, const Unit& unit) : m_piece(asSeen, *unit.entity), m_unit(&unit) {}

    /// The names that need neither a rating nor a property.
    static QStringList builtInNames() { return {u"side"_s, u"name"_s, u"gpid"_s, u"image"_s}; }

    PropertyValue property(const QString& name) const override;

protected:
    const Scope& outer() const override { return m_piece; }

private:
    PropertyValue pieceProperty(const QString& name) const;

    PieceInPlay m_piece;
    const Unit* m_unit;
    /// A pack may ask the same of each piece for thousands of entries.
    mutable QHash<QString, std::optional<QString>> m_known;
};

} // namespace hexlens::pack
