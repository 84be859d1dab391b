#include "core/piece/traits/rotation.h"

#include "core/base/java.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {

Rotation::Rotation(const Fields& type)
    : m_name(type.text("name")), m_facings(std::max(type.number("facings"), 1))
{
}

int Rotation::facing(const QString& state) const
{
    return std::clamp(java::parseInt(state).value_or(0), 0, m_facings - 1);
}

double Rotation::degrees(const QString& state) const
{
    if (m_facings > 1)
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
    using namespace field;
    const auto withCommonEnd = [](std::vector<FieldSpec> fields) {
        fields.insert(fields.end(),
                      {key("randomKey"), text("randomMenu"), text("name"), description, key("directKey"),
                       text("directMenu"), format("directValue"), flag("directIsFacing", "true")});
        return Layout{std::move(fields)};
    };
    const FieldSpec facings = number("facings", "1");
    return {
        {"rotate"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Rotation"),
         withCommonEnd({facings, key("clockwiseKey"), key("anticlockwiseKey"), text("clockwiseMenu"),
                        text("anticlockwiseMenu")}),
         {{number("facing")}},
         behaviourOf<Rotation>,
         TraitKind::Variant{
             "1;"_L1, withCommonEnd({facings, key("key"), text("menu")}), {{real("anticlockwiseDegrees")}}}},
        {"pivot"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Pivot"),
         {{text("menu"), key("key"), number("x"), number("y"), flag("fixedAngle", "true"),
           real("angle", "90.0"), description, text("secondMenu"), key("secondKey"),
           real("secondAngle", "270.0")}}},
    };
}

} // namespace hexlens
