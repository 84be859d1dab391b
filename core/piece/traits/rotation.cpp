#include "core/piece/traits/rotation.h"

#include "core/base/java.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

/// The one place that decides whether a rotation is free.
bool hasNoFacings(const Fields& type)
{
    return type.number(field::rotation.facings) <= 1;
}

QStringList rotationName(const TraitType& rotation)
{
    return {rotation.as<Rotation>()->name()};
}

} // namespace

Rotation::Rotation(const Fields& type)
    : m_name(type.text(endingOf(type).name)),
      m_facings(type.is(field::freeRotation) ? 1 : type.number(field::rotation.facings))
{
}

const field::RotationEnding& Rotation::endingOf(const Fields& type)
{
    return type.is(field::freeRotation) ? field::freeRotation.ending : field::rotation.ending;
}

int Rotation::facing(const QString& state) const
{
    return std::clamp(java::parseInt(state).value_or(0), 0, m_facings - 1);
}

double Rotation::degrees(const QString& state) const
{
    if (!isFree())
        return facing(state) * (360.0 / m_facings);
    const double stored = java::parseDouble(state).value_or(0);
    return std::isfinite(stored) ? -std::fmod(stored, 360) : 0;
}

PropertyValue Rotation::property(const QString& property, const TraitInPlay& self) const
{
    const QString state = self.state();
    return QString::number(property.endsWith("_Facing"_L1) ? facing(state) + 1
                                                           : java::round(std::abs(degrees(state))) % 360);
}

TraitRows rotationTraits()
{
    return {
        {.prefix = "rotate"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Rotation"),
         .type = field::rotation,
         .state = field::rotationState,
         .makeBehaviour = behaviourOf<Rotation>,
         .variant = TraitKind::Variant{hasNoFacings, field::freeRotation, field::freeRotationState},
         .valueNames = rotationName},
        {.prefix = "pivot"_L1, .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Pivot"), .type = field::pivot},
    };
}

} // namespace hexlens
