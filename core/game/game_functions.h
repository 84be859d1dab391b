#pragma once

#include "core/game/global_scope.h"

namespace hexlens {

class PieceInPlay;

struct Caller {
    GameAsSeen asSeen;
    const Scope* scope;
    const PieceInPlay* piece; ///< null if the module or a map asks
};

/// The functions of the expression language that ask about the game: `Sum`, `CountStack`, `Range`…
Result<QString> callGameFunction(const Caller& caller, const QString& function, const QStringList& arguments);

} // namespace hexlens
