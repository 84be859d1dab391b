#include "core/piece/traits/decorations.h"

#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

class MovedMark final : public Behaviour {
public:
    explicit MovedMark(const Fields& /*type*/) {}

    QStringList propertyNames() const override { return {u"Moved"_s}; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return flagText(self.state() == "true"_L1);
    }
};

/// Without a moved mark inside it, a trail tells only of a move in the present action.
class MovementTrail final : public Behaviour {
public:
    explicit MovementTrail(const Fields& /*type*/) {}

    QStringList propertyNames() const override { return {u"Moved"_s}; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override
    {
        const PieceReader& piece = self.piece();
        for (qsizetype i = self.index() + 1; i < piece.piece().traitCount(); ++i) {
            if (piece.piece().trait(i).propertyNames().contains(name))
                return std::nullopt;
        }
        return piece.evaluation().passing(piece.id(), name).value_or(flagText(false));
    }
};

class AreaOfEffect final : public Behaviour {
public:
    explicit AreaOfEffect(const Fields& type)
        : m_name(type.text(field::area.name)), m_isAlwaysOn(type.flag(field::area.alwaysOn))
    {
    }

    QStringList propertyNames() const override { return {m_name + "_Active"_L1}; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return flagText(m_isAlwaysOn || self.state() == "true"_L1);
    }

private:
    QString m_name;
    bool m_isAlwaysOn;
};

QStringList areaName(const TraitType& area)
{
    return {area.fields().text(field::area.name)};
}

} // namespace

TraitRows decorationTraits()
{
    const char* const shapeTitle = QT_TRANSLATE_NOOP("hexlens::Trait", "Shape");
    return {
        {.prefix = "markmoved"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Mark when moved"),
         .type = field::movedMark,
         .state = field::movedMarkState,
         .makeBehaviour = behaviourOf<MovedMark>,
         .onMove = TraitKind::OnMove::IsMarked,
         .isQuiet = true},
        {.prefix = "footprint"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Movement trail"),
         .type = field::trail,
         .state = field::trailState,
         .makeBehaviour = behaviourOf<MovementTrail>,
         .valueNames = firstValueOnly,
         .onMove = TraitKind::OnMove::LeavesTrail,
         .isQuiet = true,
         .differsBetweenPlayers = true},
        {.prefix = "AreaOfEffect"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Area of effect"),
         .type = field::area,
         .state = field::areaState,
         .makeBehaviour = behaviourOf<AreaOfEffect>,
         .valueNames = areaName},
        {.prefix = "border"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Border"),
         .type = field::border},
        {.prefix = "nonRect"_L1, .title = shapeTitle, .type = field::oldShape, .successor = "nonRect2"_L1},
        {.prefix = "nonRect2"_L1, .title = shapeTitle, .type = field::shape},
    };
}

} // namespace hexlens
