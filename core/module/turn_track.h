#pragma once

#include "core/expr/scope.h"
#include "core/module/element.h"
#include "core/piece/glossary.h"

namespace hexlens {

/// Where a turn track stands.
struct Turn {
    struct Level {
        QString property;
        QString value;
    };

    QString text;        ///< such as "Turn 3, Movement"
    QList<Level> levels; ///< of every level, active or not
};

/// Reads the state of a `TurnTracker`. An empty state is the first turn. The glossary words its text.
Turn readTurn(const Element& tracker, const QString& state, const Scope& globals,
              const Glossary& glossary = {});

/// The state that a new game saves.
QString firstTurnState(const Element& tracker);

} // namespace hexlens
