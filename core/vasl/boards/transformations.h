#pragma once

#include "core/vasl/boards/vasl_board.h"

namespace hexlens {

/// A choice that VASL's terrain dialog offers, with all the rules that it switches on.
struct Transformation {
    QString group;
    QString title;
    QStringList rules;
};

/// The board's own, and then the module's.
QList<Transformation> transformationsFor(const VaslBoard& board);

} // namespace hexlens
