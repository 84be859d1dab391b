#pragma once

#include "core/game/game.h"
#include "core/pack/calculators/situation.h"
#include "core/pack/questions/arguments.h"

namespace hexlens::pack {

/// A game at one step, from one viewpoint, with its pack.
struct Position {
    Game game;
    qsizetype step;
    Viewpoint viewpoint;
    Pack::Pointer pack;
    /// Opens another file of the same game, for a comparison.
    std::function<Result<Game>(const QString& path)> openOther{};
    Progress progress{};

    GameView view() const { return {game.timeline[step].state, viewpoint}; }
    /// Of the map that the argument `map` names, or else the one that `piece` is on, the first that the
    /// pack describes, or the first that has pieces.
    Result<Situation> situation(const Arguments& arguments) const;
    /// The argument `side`, or else the viewer's. It chooses whose units are "own", and uncovers nothing.
    Result<QString> side(const Arguments& arguments) const;
};

/// The same twice: short text for a model or a person, and JSON for a script.
struct Answer {
    QString text;
    QJsonObject json{};
    QByteArray picture{};
    QString pictureType{}; ///< its media type
};

/// Each is a verb of the command line, a tool of the MCP server, and a kind of worked example.
struct Question {
    QString name;
    QString summary;
    QString example;
    QList<Parameter> parameters;
    Result<Answer> (*answer)(const Position& position, const Arguments& arguments);
};

Question reportQuestion();
Question reachQuestion();
Question threatsQuestion();
Question oddsQuestion();
Question sightQuestion();
QList<Question> allQuestions();

Parameter mapParameter();
Parameter sideParameter();
} // namespace hexlens::pack
