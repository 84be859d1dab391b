#include "core/operations/edit/phase_orders.h"

#include "core/queries/play_marks.h"

namespace hexlens::operations {
namespace {

bool isPhaseOrder(const QJsonValue& order)
{
    return folded(order["do"_L1].toString()) == "phase"_L1;
}

Result<PhaseMark> phaseAfter(const std::optional<PhaseMark>& now, const QString& wanted,
                             const QList<pack::Phase>& phases)
{
    if (phases.isEmpty())
        return fail(Tr::tr("The order \"phase\" needs the pack's section \"phases\"."));
    const qsizetype current = now ? pack::indexOfName(phases, now->phase) : -1;
    const bool isNext = wanted.isEmpty() || folded(wanted) == "next"_L1;
    const qsizetype index = isNext ? (current + 1) % phases.size() : pack::indexOfName(phases, wanted);
    if (index < 0)
        return fail(Tr::tr("There is no phase \"%1\". The phases are: %2.")
                        .arg(wanted, pack::namesOf(phases).join(", "_L1)));
    return PhaseMark{(now ? now->turn : 1) + (index <= current ? 1 : 0), phases[index].name};
}

} // namespace

Result<void> spellOutPhases(Beginning& beginning, const Call& call)
{
    if (std::ranges::none_of(std::as_const(beginning.orders), isPhaseOrder))
        return {};
    const Game& game = beginning.session.game();
    const Result<pack::Pack::Pointer> rules = call.context().rules(*game.module, true);
    TRY(rules);
    std::optional<PhaseMark> now = PhaseMark::at(game.timeline, beginning.step);
    for (QJsonValueRef entry : beginning.orders) {
        if (!isPhaseOrder(entry))
            continue;
        QJsonObject order = entry.toObject();
        const Result<PhaseMark> next = phaseAfter(now, order.value("to"_L1).toString(), (*rules)->phases);
        TRY(next);
        order.insert("to"_L1, next->phase);
        if (!order.contains("turn"_L1))
            order.insert("turn"_L1, next->turn);
        now = PhaseMark{order.value("turn"_L1).toVariant().toInt(), next->phase};
        entry = order;
    }
    return {};
}

Result<void> carryPhaseOver(Beginning& beginning, const Call& call)
{
    std::optional<PhaseMark> mark = PhaseMark::at(beginning.session.game().timeline, beginning.step);
    if (!mark || beginning.orders.isEmpty() || isPhaseOrder(beginning.orders.first()))
        return {};
    mark->goesOn = true;
    const Result<OrdersRun> run =
        playOrders(beginning.session, beginning.step, call.viewpoint(),
                   {QJsonObject{{"do"_L1, "report"_L1}, {"text"_L1, mark->toText()}}});
    TRY(run);
    beginning.session = run->session;
    beginning.step = run->session.lastStep();
    return {};
}

} // namespace hexlens::operations
