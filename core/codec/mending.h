#pragma once

#include "core/archive/salvage.h"

namespace hexlens {

struct MendedText {
    QByteArray text;
    /// False if it broke off before the starting state's end, which was then added.
    bool hasWholeStart;
};

/// The text of a save that holds the whole commands and whole steps of one that broke off.
Result<MendedText> mendText(Remains broken);

} // namespace hexlens
