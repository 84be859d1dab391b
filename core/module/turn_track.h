#pragma once

#include "core/base/xml.h"
#include "core/expr/scope.h"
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

/// Counts turns and phases. A game keeps its state as text.
struct TurnTrack {
    /// A counter or a list. Its inner levels run through their values before it moves on.
    struct Level {
        QString property;
        QString format;
        bool isList;
        QStringList items; ///< of a list; the rest is of a counter
        int start;
        int step;
        QString loops; ///< `true` or `false`, which a state repeats as the module spells it
        int loopLimit;
        std::vector<Level> inner;
    };
    /// Is sent when a step of the track makes its condition true.
    struct Hotkey {
        QString condition;
        QString key;
        QString reportFormat;
    };

    QString name;
    QString format;
    QString reportFormat;
    std::vector<Level> levels;
    QList<Hotkey> hotkeys;

    static TurnTrack read(const Element& tracker);

    /// An empty state is the first turn. The glossary words its text.
    Turn turnAt(const QString& state, const Scope& globals, const Glossary& glossary = {}) const;
    /// The state that a new game saves.
    QString firstState() const;
};

} // namespace hexlens
