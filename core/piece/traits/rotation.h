#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {
namespace field {

/// The last fields of both forms of rotation.
struct RotationEnding {
    constexpr explicit RotationEnding(Layout* layout) : owner(layout) {}

    Layout* owner;
    KeyField randomKey{owner, "randomKey", QT_TRANSLATE_NOOP("hexlens::Field", "Random key")};
    TextField randomMenu{owner, "randomMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Random menu")};
    TextField name{owner, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    TextField description{owner, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    KeyField directKey{owner, "directKey", QT_TRANSLATE_NOOP("hexlens::Field", "Direct key")};
    TextField directMenu{owner, "directMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Direct menu")};
    FormatField directValue{owner, "directValue", QT_TRANSLATE_NOOP("hexlens::Field", "Direct value")};
    FlagField directIsFacing{owner, "directIsFacing", QT_TRANSLATE_NOOP("hexlens::Field", "Direct is facing"),
                             "true"};
};

struct FreeRotationFields : Layout {
    NumberField facings{this, "facings", QT_TRANSLATE_NOOP("hexlens::Field", "Facings"), "1"};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    RotationEnding ending{this};
};
inline constexpr FreeRotationFields freeRotation;

struct FreeRotationStateFields : Layout {
    RealField anticlockwiseDegrees{this, "anticlockwiseDegrees",
                                   QT_TRANSLATE_NOOP("hexlens::Field", "Anticlockwise degrees")};
};
inline constexpr FreeRotationStateFields freeRotationState;

struct RotationFields : Layout {
    NumberField facings{this, "facings", QT_TRANSLATE_NOOP("hexlens::Field", "Facings"), "1"};
    KeyField clockwiseKey{this, "clockwiseKey", QT_TRANSLATE_NOOP("hexlens::Field", "Clockwise key")};
    KeyField anticlockwiseKey{this, "anticlockwiseKey",
                              QT_TRANSLATE_NOOP("hexlens::Field", "Anticlockwise key")};
    TextField clockwiseMenu{this, "clockwiseMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Clockwise menu")};
    TextField anticlockwiseMenu{this, "anticlockwiseMenu",
                                QT_TRANSLATE_NOOP("hexlens::Field", "Anticlockwise menu")};
    RotationEnding ending{this};
};
inline constexpr RotationFields rotation;

struct RotationStateFields : Layout {
    NumberField facing{this, "facing", QT_TRANSLATE_NOOP("hexlens::Field", "Facing")};
};
inline constexpr RotationStateFields rotationState;

struct PivotFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
    NumberField x{this, "x", QT_TRANSLATE_NOOP("hexlens::Field", "X")};
    NumberField y{this, "y", QT_TRANSLATE_NOOP("hexlens::Field", "Y")};
    FlagField fixedAngle{this, "fixedAngle", QT_TRANSLATE_NOOP("hexlens::Field", "Fixed angle"), "true"};
    RealField angle{this, "angle", QT_TRANSLATE_NOOP("hexlens::Field", "Angle"), "90.0"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    TextField secondMenu{this, "secondMenu", QT_TRANSLATE_NOOP("hexlens::Field", "Second menu")};
    KeyField secondKey{this, "secondKey", QT_TRANSLATE_NOOP("hexlens::Field", "Second key")};
    RealField secondAngle{this, "secondAngle", QT_TRANSLATE_NOOP("hexlens::Field", "Second angle"), "270.0"};
};
inline constexpr PivotFields pivot;

} // namespace field

/// Turns what is inside it, by facings or freely.
class Rotation final : public Behaviour {
public:
    explicit Rotation(const Fields& type);

    static const field::RotationEnding& endingOf(const Fields& type);

    const QString& name() const { return m_name; }
    bool isFree() const { return m_facings == 1; }
    /// 1 for a free rotation.
    int facings() const { return m_facings; }
    /// Clockwise.
    double degrees(const QString& state) const;

    QStringList propertyNames() const override { return {m_name + "_Facing"_L1, m_name + "_Degrees"_L1}; }
    PropertyValue property(const QString& property, const TraitInPlay& self) const override;

private:
    int facing(const QString& state) const;

    QString m_name;
    int m_facings;
};

} // namespace hexlens
