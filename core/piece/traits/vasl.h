#pragma once

#include "core/piece/trait_type.h"

namespace hexlens {
namespace field {

struct VaslMovedMarkFields : Layout {
    ImageField image{this, "image", QT_TRANSLATE_NOOP("hexlens::Field", "Image")};
};
inline constexpr VaslMovedMarkFields vaslMovedMark;

struct ConcealableFields : Layout {
    TextField letter{this, "letter", QT_TRANSLATE_NOOP("hexlens::Field", "Letter")};
    ImageField maskImage{this, "maskImage", QT_TRANSLATE_NOOP("hexlens::Field", "Mask image")};
    TextField nation{this, "nation", QT_TRANSLATE_NOOP("hexlens::Field", "Nation")};
    TextField secondNation{this, "secondNation", QT_TRANSLATE_NOOP("hexlens::Field", "Second nation")};
    TextField counter{this, "counter", QT_TRANSLATE_NOOP("hexlens::Field", "Counter")};
};
inline constexpr ConcealableFields concealable;

struct ConcealableStateFields : Layout {
    OwnerField owner{this, "owner", QT_TRANSLATE_NOOP("hexlens::Field", "Owner")};
    TextField options{this, "options", QT_TRANSLATE_NOOP("hexlens::Field", "Options")};
};
inline constexpr ConcealableStateFields concealableState;

struct ConcealmentFields : Layout {
    OwnerField owner{this, "owner", QT_TRANSLATE_NOOP("hexlens::Field", "Owner")};
    TextField nation{this, "nation", QT_TRANSLATE_NOOP("hexlens::Field", "Nation")};
};
inline constexpr ConcealmentFields concealment;

struct CounterBackFields : Layout {
    constexpr CounterBackFields() : Layout(undivided) {}

    TextField text{this, "text", QT_TRANSLATE_NOOP("hexlens::Field", "Text")};
};
inline constexpr CounterBackFields counterBack;

struct TurretFields : Layout {
    TextField buttonedUpImages{this, "buttonedUpImages",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Buttoned up images")};
    TextField crewExposedImages{this, "crewExposedImages",
                                QT_TRANSLATE_NOOP("hexlens::Field", "Crew exposed images")};
    TextField clockwiseLetters{this, "clockwiseLetters",
                               QT_TRANSLATE_NOOP("hexlens::Field", "Clockwise letters")};
    TextField anticlockwiseLetters{this, "anticlockwiseLetters",
                                   QT_TRANSLATE_NOOP("hexlens::Field", "Anticlockwise letters")};
    TextField mode{this, "mode", QT_TRANSLATE_NOOP("hexlens::Field", "Mode")};
};
inline constexpr TurretFields turret;

struct TurretStateFields : Layout {
    TextField facing{this, "facing", QT_TRANSLATE_NOOP("hexlens::Field", "Facing"), "3"};
    FlagField crewExposed{this, "crewExposed", QT_TRANSLATE_NOOP("hexlens::Field", "Crew exposed")};
};
inline constexpr TurretStateFields turretState;

struct ColouredBoxFields : Layout {
    TextField nation{this, "nation", QT_TRANSLATE_NOOP("hexlens::Field", "Nation")};
    NumberField width{this, "width", QT_TRANSLATE_NOOP("hexlens::Field", "Width")};
    NumberField height{this, "height", QT_TRANSLATE_NOOP("hexlens::Field", "Height")};
};
inline constexpr ColouredBoxFields colouredBox;

} // namespace field

/// VASL's marker for a turret's facing, and for whether the crew is exposed.
class Turret final : public Behaviour {
public:
    explicit Turret(const Fields& type) : m_turnsWithHull(type.text(field::turret.mode) == "r"_L1) {}

    /// From 1 to 6.
    static int facing(const TraitInPlay& self);
    static bool isCrewExposed(const TraitInPlay& self);
    /// Where the turret points when it is in line with the hull.
    int hullFacing(const TraitInPlay& self) const;

private:
    bool m_turnsWithHull;
};

/// VASL's "?" counter. Its owner is part of its type.
class Concealment final : public Behaviour {
public:
    explicit Concealment(const Fields& type);

    bool holdsSecrets() const override { return true; }

    std::optional<PlayerId> owner;
};

} // namespace hexlens
