#pragma once

#include "core/codec/sequence.h"
#include "tests/support/games.h"

namespace hexlens::test {

using Commands = QList<QByteArray>;

/// `state` is `map;x;y`, then the members' ids.
inline QByteArray addStack(const QByteArray& id, const QByteArray& state)
{
    return "+/" + id + "/stack/" + state;
}

/// A deck called "Pile". `state` is `map;x;y;faceDown;ids`.
inline QByteArray addDeck(const QByteArray& id, const QByteArray& state)
{
    return "+/" + id + "/deck;true;0,0,0;40;40;Always;Always;true;true;true;;;;Pile/" + state;
}

inline QByteArray changePiece(const QByteArray& id, const Commands& wanted, const Commands& old = {})
{
    Commands fields{id, joinChain(wanted, ChainForm::Nested)};
    if (!old.isEmpty())
        fields.append(joinChain(old, ChainForm::Nested));
    return "D/" + joinSequence(fields, '/');
}

inline const GameState& endOf(const Game& game)
{
    return game.timeline[game.timeline.stepCount()].state;
}

/// The first map in drawing order, such as `A1 [a b], B1 c`. Brackets are a stack or a deck.
inline QString sketch(const GameView& view)
{
    Evaluation evaluation;
    QStringList piles;
    for (const Entity* entity : view.lyingOn(view.module().maps().front(), evaluation)) {
        QStringList ids;
        for (const Handle member : entity->members)
            ids.append(view.entities()[member].id.text());
        piles.append(locationName(view.asSeen(evaluation), entity->place) + u' '
                     + (entity->isPiece() ? entity->id.text() : u"[%1]"_s.arg(ids.join(u' '))));
    }
    return piles.join(", "_L1);
}

inline QString textOf(const GameView& view, const char* id, const QString& format)
{
    Evaluation evaluation;
    const Entity* entity = view.entities().find(PieceId(QString::fromUtf8(id)));
    if (!entity)
        return u"absent"_s;
    const Result<QString> text =
        Format(format).evaluate(PieceInPlay(view.asSeen(evaluation), *entity), UnknownName::Nothing);
    return text ? *text : u"error"_s;
}

} // namespace hexlens::test
