#pragma once

#include "core/game/game.h"
#include "core/pack/model/pack_folder.h"

namespace hexlens::pack {

struct Finding {
    enum class Kind : std::uint8_t { Missing, Inconsistent, FailedExample };

    Kind kind;
    QString section;
    QString message;

    QString toText() const;
    QJsonObject toJson() const;
};

struct PackCheck {
    QList<Finding> findings;
    qsizetype examplesPassed = 0;

    /// `game` gives the module, and the boards of the maps whose players choose them. Everything is looked at
    /// as by an observer, so the result holds no secret.
    static Result<PackCheck> of(const PackFolder& folder, const Game& game, const Progress& progress = {});

    QString toText() const;
};

/// Why the calculator's answer is not the example's; empty if it is.
QString runExample(const Example& example, const Game& game, const Pack::Pointer& pack);

} // namespace hexlens::pack
