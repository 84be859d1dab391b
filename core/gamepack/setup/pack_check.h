#pragma once

#include "core/game/game.h"
#include "core/gamepack/model/pack_folder.h"

namespace hexlens::pack {

struct Finding {
    enum class Kind : std::uint8_t { Missing, Inconsistent, FailedExample, NotModelled };

    Kind kind;
    QString section;
    QString message;

    QString toText() const;
    QJsonObject toJson() const;
};

struct PackCheck {
    /// Gives why the calculator's answer is not the example's, or nothing if it is.
    using ExampleRunner = QString (*)(const Example& example, const Game& game, const Pack::Pointer& pack);

    QList<Finding> findings;
    QList<Finding> notModelled; ///< no faults: the pack says so itself
    qsizetype examplesPassed = 0;

    /// `game` gives the module, and the boards of the maps whose players choose them. Everything is looked at
    /// as by an observer, so the result holds no secret.
    static Result<PackCheck> of(const PackFolder& folder, const Game& game, ExampleRunner runExample,
                                const Progress& progress);

    QString toText() const;
};

} // namespace hexlens::pack
