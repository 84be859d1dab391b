#pragma once

#include "core/vasl/los/reason.h"

namespace hexlens::los::rules {

/// What one rule makes of one pixel. By default, nothing.
struct Effect {
    Reason block = Reason::None;
    bool hinders = false; ///< the pixel's terrain counts as a hindrance

    bool blocks() const { return block != Reason::None; }
    bool isNone() const { return !blocks() && !hinders; }
};

constexpr Effect blockedIf(bool condition, Reason reason)
{
    return {.block = condition ? reason : Reason::None};
}

constexpr Effect hinderedIf(bool condition)
{
    return {.hinders = condition};
}

/// What terrain is to a line that goes through it.
enum class Substance : std::uint8_t { Air, Porous, Solid };

constexpr Effect goingThrough(Substance substance, Reason ifSolid)
{
    return substance == Substance::Solid ? Effect{ifSolid} : hinderedIf(substance == Substance::Porous);
}

} // namespace hexlens::los::rules
