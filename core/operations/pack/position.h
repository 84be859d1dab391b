#pragma once

#include "core/gamepack/calculators/situation.h"
#include "core/operations/operation.h"

namespace hexlens::pack {

enum class PackNeed : std::uint8_t { Optional, Needed };

/// A game at one step, from one viewpoint, with its pack.
struct Position {
    Game game;
    qsizetype step;
    Viewpoint viewpoint;
    Pack::Pointer pack;
    Progress progress{};

    static Result<Position> open(Call& call, PackNeed need);

    GameView view() const { return {game.timeline[step].state, viewpoint}; }
    /// Of the map that the arguments `map` and `piece` and the places point to. The usual map is the first
    /// that the pack describes.
    Result<Situation> situation(const Arguments& arguments, const QStringList& places = {}) const;
    /// The argument `side`, or else the viewer's. It chooses whose units are "own", and uncovers nothing.
    Result<QString> side(const Arguments& arguments) const;
};

/// The row of a question about a position. It is a verb, a tool and a kind of worked example.
Operation calculator(const QString& name, const QString& summary, const QString& example,
                     const QList<Parameter>& parameters, Result<Answer> (*run)(Call& call));

Parameter sideParameter();

} // namespace hexlens::pack
