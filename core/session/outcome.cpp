#include "core/session/outcome.h"

#include "core/queries/chat.h"
#include "core/queries/piece_list.h"

namespace hexlens {
namespace {

QJsonObject rowIn(const GameView& view, const PieceId& id)
{
    const Entity* entity = view.entities().find(id);
    if (entity == nullptr || !entity->isPiece() || entity->isOnlyCounted)
        return {};
    Evaluation evaluation;
    const PieceInPlay piece(view.asSeen(evaluation), *entity);
    QJsonObject row = pieceJson(piece);
    row.insert("state"_L1, stateJson(piece));
    return row;
}

QJsonObject differencesJson(const GameView& before, const GameView& after)
{
    QJsonArray changed;
    QJsonArray added;
    QJsonArray removed;
    for (const PieceId& id : after.entities().idsThatMayDiffer(before.entities())) {
        const QJsonObject old = rowIn(before, id);
        const QJsonObject row = rowIn(after, id);
        if (row == old)
            continue;
        if (row.isEmpty())
            removed.append(id.text());
        else
            (old.isEmpty() ? added : changed).append(row);
    }
    QJsonObject globals;
    for (const PropertyIndex index : after.state().propertiesChangedSince(before.state()))
        globals.insert(after.module().propertyKey(index), after.state().property(index));
    return {{"changed"_L1, changed},
            {"added"_L1, added},
            {"removed"_L1, removed},
            {"globals"_L1, globals},
            {"chat"_L1, QJsonArray()}};
}

} // namespace

QJsonObject outcomeJson(const Session& edited, qsizetype fromStep, const Viewpoint& viewpoint)
{
    const Timeline& timeline = edited.game().timeline;
    QJsonArray chat;
    QJsonArray warnings;
    qsizetype step = edited.keptSteps();
    for (const Session::Batch& batch : edited.batches()) {
        for (const qsizetype end = step + batch.steps.size(); step < end; ++step) {
            for (const QString& line : step < fromStep ? QStringList() : timeline[step + 1].outcome.chat)
                chat.append(batch.isPlay ? line : ChatLine::parse(line, *edited.game().module).plainText());
        }
        for (const QString& warning : step > fromStep ? batch.warnings : QStringList())
            warnings.append(warning);
    }
    const qsizetype last = fromStep < edited.keptSteps() ? fromStep : edited.lastStep();
    QJsonObject json = differencesJson(GameView(timeline[fromStep].state, viewpoint),
                                       GameView(timeline[last].state, viewpoint));
    if (last > fromStep)
        json.insert("chat"_L1, chat);
    if (last > fromStep && !warnings.isEmpty())
        json.insert("warnings"_L1, warnings);
    return json;
}

Result<Preview> previewOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                              const QJsonArray& orders, StartUp startUp)
{
    const Result<OrdersRun> tried = tryOrders(session, atStep, viewpoint, orders, startUp);
    TRY(tried);
    const std::optional<qsizetype> withheld = tried->stoppedAt;
    const GameView unchanged(session.game().timeline[atStep].state, viewpoint);
    QJsonObject json = tried->session.isSameAs(session)
                           ? differencesJson(unchanged, unchanged)
                           : outcomeJson(tried->session, tried->firstStep, viewpoint);
    if (withheld)
        json.insert(
            "withheld"_L1,
            Tr::tr("Order %1 rolls, shuffles or draws. A dry run shows neither it nor those after it.")
                .arg(*withheld + 1));
    return Preview{*tried, json};
}

} // namespace hexlens
