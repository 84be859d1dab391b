#pragma once

#include "core/piece/fields.h"

/// Traits that limit what a piece or its menu offers.
namespace hexlens::field {

struct NoStackFields : Layout {
    TextField selection{this, "selection", QT_TRANSLATE_NOOP("hexlens::Field", "Selection")};
    TextField movement{this, "movement", QT_TRANSLATE_NOOP("hexlens::Field", "Movement")};
    TextField stacking{this, "stacking", QT_TRANSLATE_NOOP("hexlens::Field", "Stacking"), "R"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr NoStackFields noStack;

struct AccessFields : Layout {
    ListField sides{this, "sides", QT_TRANSLATE_NOOP("hexlens::Field", "Sides")};
    FlagField byPlayer{this, "byPlayer", QT_TRANSLATE_NOOP("hexlens::Field", "By player")};
    FlagField alsoMovement{this, "alsoMovement", QT_TRANSLATE_NOOP("hexlens::Field", "Also movement"),
                           "true"};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr AccessFields access;

struct AccessStateFields : Layout {
    constexpr AccessStateFields() : Layout(undivided) {}

    OwnerField owner{this, "owner", QT_TRANSLATE_NOOP("hexlens::Field", "Owner"), ""};
};
inline constexpr AccessStateFields accessState;

struct RestrictionFields : Layout {
    TextField name{this, "name", QT_TRANSLATE_NOOP("hexlens::Field", "Name")};
    TextField action{this, "action", QT_TRANSLATE_NOOP("hexlens::Field", "Action"), "Hide"};
    FilterField when{this, "when", QT_TRANSLATE_NOOP("hexlens::Field", "When")};
    KeyListField keys{this, "keys", QT_TRANSLATE_NOOP("hexlens::Field", "Keys")};
};
inline constexpr RestrictionFields restriction;

struct SubmenuFields : Layout {
    TextField menu{this, "menu", QT_TRANSLATE_NOOP("hexlens::Field", "Menu")};
    ListField entries{this, "entries", QT_TRANSLATE_NOOP("hexlens::Field", "Entries")};
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
};
inline constexpr SubmenuFields submenu;

struct SeparatorFields : Layout {
    TextField description{this, "description", QT_TRANSLATE_NOOP("hexlens::Field", "Description")};
    KeyField key{this, "key", QT_TRANSLATE_NOOP("hexlens::Field", "Key")};
};
inline constexpr SeparatorFields separator;

} // namespace hexlens::field
