#include "core/session/apply_orders.h"

namespace hexlens {
namespace {

Result<Session> applyOrder(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                           const QJsonValue& json, const EditStyle& style)
{
    const Result<Order> order = readOrder(json, GameView(session.game().timeline[atStep].state, viewpoint));
    TRY(order);
    return session.edit(atStep, viewpoint, {*order}, style.time, style.chance);
}

} // namespace

Result<Session> applyOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                            const QJsonArray& orders, const QDateTime& time, const Chance& chance)
{
    return applyOrdersUntil(session, atStep, viewpoint, orders, {.time = time, .chance = chance},
                            [](const Session::Batch&, qsizetype) { return false; });
}

Result<Session> applyOrdersUntil(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                                 const QJsonArray& orders, const EditStyle& style,
                                 const std::function<bool(const Session::Batch&, qsizetype)>& isTooFar)
{
    TRY(session.checkEditable(atStep));
    Session edited = session;
    for (qsizetype i = 0; i < orders.size(); ++i) {
        const qsizetype step = edited.isSameAs(session) ? atStep : edited.lastStep();
        const Result<Session> next = applyOrder(edited, step, viewpoint, orders[i], style);
        if (!next)
            return fail(
                next.error().in(Tr::tr("order %1 (%2)").arg(i + 1).arg(orders[i]["do"_L1].toString(u"?"_s))));
        if (!next->isSameAs(edited) && isTooFar(next->batches().last(), i))
            break;
        edited = *next;
    }
    return edited;
}

} // namespace hexlens
