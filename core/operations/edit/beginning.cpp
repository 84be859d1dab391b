#include "core/operations/edit/beginning.h"

#include "core/game/piece_tag.h"
#include "core/session/new_session.h"

namespace hexlens::operations {
namespace {

/// Dealing the ids leaves each piece its handle.
QJsonArray withDealtIds(QJsonArray orders, const GameView& module, const GameView& dealt)
{
    QHash<QString, QString> renamed;
    for (const Entity* piece : module.pieces()) {
        if (const PieceId& id = dealt.entities()[piece->handle].id; id != piece->id)
            renamed.insert({{piece->id.text(), id.text()}, {pieceTag(piece->id), id.text()}});
    }
    const auto rename = [&](const QJsonValue& name) {
        const auto found = renamed.constFind(name.toVariant().toString().trimmed().toLower());
        return found == renamed.cend() ? name : QJsonValue(*found);
    };
    for (QJsonValueRef order : orders) {
        QJsonObject fields = order.toObject();
        for (const QLatin1StringView key : {"piece"_L1, "mat"_L1}) {
            if (fields.contains(key))
                fields.insert(key, rename(fields.value(key)));
        }
        if (fields.value("pieces"_L1).isArray()) {
            QJsonArray names;
            for (const QJsonValue name : fields.value("pieces"_L1).toArray())
                names.append(rename(name));
            fields.insert("pieces"_L1, names);
        }
        if (order.isObject())
            order = fields;
    }
    return orders;
}

/// Whether the orders add to a turn that has begun, and so follow its start-up commands.
bool goesOn(const Call& call)
{
    return call.flag("append") || (call.has("output") && call.files().contains(call.text("output")));
}

} // namespace

Result<Beginning> Beginning::of(const Call& call, const OpenedGame& opened, bool isDryRun)
{
    const Game& game = opened.game;
    const QJsonArray orders = call.json("orders").toArray();
    if (!isFromModule(game.origin) || opened.step < game.timeline.stepCount())
        return Beginning{Session(game), opened.step, orders,
                         goesOn(call) ? StartUp::Rehearsed : StartUp::Played};
    const Result<Session> started =
        startNewGame(game, {.viewpoint = call.viewpoint(),
                            .idOrder = isDryRun ? std::nullopt : std::optional(randomIdOrder())});
    TRY(started);
    const GameView dealt(started->game().timeline[opened.step].state, call.viewpoint());
    return Beginning{*started, started->lastStep(), withDealtIds(orders, opened.view, dealt),
                     StartUp::Rehearsed};
}

} // namespace hexlens::operations
