#include "core/session/apply_orders.h"

#include "core/base/typed_text.h"
#include "core/play/start_up.h"
#include "core/queries/play_marks.h"
#include "core/queries/search_doubts.h"

namespace hexlens {
namespace {

/// Whether every piece and place still goes by the same name after it.
bool keepsNames(const Order& order)
{
    const auto* press = std::get_if<action::Press>(&order.what);
    return (press != nullptr && press->mustBeDice) || std::holds_alternative<order::Say>(order.what)
           || std::holds_alternative<order::Report>(order.what)
           || std::holds_alternative<order::SetNote>(order.what);
}

class Runner {
public:
    Runner(const Session& session, qsizetype atStep, Viewpoint viewpoint, QJsonArray orders, EditStyle style,
           StartUp startUp)
        : m_run{session, atStep},
          m_step(atStep),
          m_viewpoint(std::move(viewpoint)),
          m_orders(std::move(orders)),
          m_style(std::move(style)),
          m_startUp(startUp)
    {
    }

    Result<OrdersRun> run(bool isDry, bool hasUnwrittenChance)
    {
        TRY(m_run.session.checkEditable(m_step));
        // A new game's start-up commands may have shuffled and dealt.
        m_hasTriedChance = hasUnwrittenChance;
        if (hasUnwrittenChance)
            TRY(checkOrdersAfter(-1, false,
                                 GameView(m_run.session.game().timeline[m_step].state, m_viewpoint)));
        for (qsizetype i = 0; i < m_orders.size() && !m_run.stoppedAt; ++i) {
            const Result<void> done = runOrder(i, isDry);
            if (done)
                continue;
            if (!m_hasTriedChance)
                return fail(done.error());
            m_run.stoppedAt = i;
            m_run.failure = done.error();
        }
        return m_run;
    }

private:
    tl::unexpected<Error> faultOf(qsizetype index, const Error& error) const
    {
        return fail(
            error.in(Tr::tr("order %1 (%2)").arg(index + 1).arg(m_orders[index]["do"_L1].toString(u"?"_s))));
    }

    Result<Attempt> attempt(const Order& order, const Chance& chance, const QJsonValue& given = {}) const
    {
        QList<Order> orders{order};
        if (const qsizetype kind = moveKindWords().indexOf(folded(given["as"_L1].toString())); kind > 0)
            orders.prepend(order::Report{announcementOf(static_cast<MoveKind>(kind))});
        return m_run.session.attempt(m_step, m_viewpoint, orders, m_style.time, chance);
    }

    /// The referee has seen the decks already.
    bool isChance(const Edit& edit) const
    {
        return edit.usesChance || (edit.drawsCard && !m_viewpoint.isReferee);
    }

    void takePreferences(const ModulePreferences& changed)
    {
        m_run.preferences.insert(changed);
        m_viewpoint.preferences.insert(changed);
    }

    void take(const Attempt& done)
    {
        takePreferences(done.own.preferences);
        if (done.session.isSameAs(m_run.session)) {
            m_run.warnings += done.last.warnings;
            return;
        }
        m_run.session = done.session;
        m_step = m_run.session.lastStep();
    }

    /// A start-up command that fails is the module's fault, and stops no order.
    Result<void> startUp(qsizetype index, bool isDry, const GameView& view)
    {
        const bool isPlayed = std::exchange(m_startUp, StartUp::Skipped) == StartUp::Played;
        if (view.module().controls().startupCommands.isEmpty())
            return {};
        const Result<Attempt> started =
            attempt(action::Start{action::Start::Occasion::FirstOpening}, m_style.chance);
        if (const std::optional<Error> obstacle = started ? started->obstacle() : started.error())
            m_run.warnings.append(obstacle->message);
        if (!started)
            return {};
        if (!isPlayed || (isDry && isChance(started->last))) {
            takePreferences(started->own.preferences);
            return {};
        }
        if (isChance(started->last) && !m_hasTriedChance)
            TRY(checkOrdersAfter(index - 1, false, view));
        m_hasTriedChance = m_hasTriedChance || isChance(started->last);
        const bool comesFirst = m_step == m_run.firstStep;
        take(*started);
        if (comesFirst && m_step != m_run.firstStep)
            m_run.warnings += started->last.warnings;
        m_run.firstStep = comesFirst ? m_step : m_run.firstStep;
        return {};
    }

    Result<void> runOrder(qsizetype index, bool isDry)
    {
        const GameView view(m_run.session.game().timeline[m_step].state, m_viewpoint);
        const Result<Order> order = readOrder(m_orders[index], view);
        const QStringList doubts = doubtsAboutSearch(m_orders.at(index)["where"_L1].toString(), view);
        if (!order)
            return faultOf(index, Error{(QStringList{order.error().message} + doubts).join(u' ')});
        if (m_startUp != StartUp::Skipped && needsStartUp(*order)) {
            TRY(startUp(index, isDry, view));
            return runOrder(index, isDry);
        }
        m_run.warnings += doubts;
        // A rehearsal with dice of its own finds what would stop the order, and tells nothing of the true
        // ones.
        Result<Attempt> tried = attempt(*order, systemChance(), m_orders[index]);
        if (tried && isChance(tried->last)) {
            const bool hasSeenCards = tried->last.drawsCard && !m_viewpoint.isReferee;
            if (const std::optional<Error> obstacle = tried->obstacle(); obstacle && !hasSeenCards)
                return faultOf(index, *obstacle);
            if (!m_hasTriedChance)
                TRY(checkOrdersAfter(index, keepsNames(*order), view));
            if (isDry) {
                m_run.stoppedAt = index;
                return {};
            }
            if (tried->last.usesChance)
                tried = attempt(*order, m_style.chance, m_orders[index]);
            m_hasTriedChance = m_hasTriedChance || tried.has_value();
        }
        if (!tried)
            return faultOf(index, tried.error());
        take(*tried);
        if (const std::optional<Error> obstacle = tried->obstacle())
            return faultOf(index, *obstacle);
        return {};
    }

    Result<void> checkOrdersAfter(qsizetype index, bool namesHold, const GameView& view) const
    {
        for (qsizetype i = index + 1; i < m_orders.size(); ++i) {
            const Result<Order> order =
                readOrder(m_orders[i], view, namesHold ? Lookup::Names : Lookup::None);
            if (!order)
                return faultOf(i, order.error());
            namesHold = namesHold && keepsNames(*order);
        }
        return {};
    }

    OrdersRun m_run;
    qsizetype m_step;
    Viewpoint m_viewpoint;
    QJsonArray m_orders;
    EditStyle m_style;
    StartUp m_startUp;
    bool m_hasTriedChance = false;
};

} // namespace

Result<OrdersRun> playOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                             const QJsonArray& orders, const EditStyle& style, StartUp startUp)
{
    return Runner(session, atStep, viewpoint, orders, style, startUp)
        .run(false, std::ranges::any_of(session.batches(), &Session::Batch::triesChance));
}

Result<OrdersRun> tryOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                            const QJsonArray& orders, StartUp startUp)
{
    return Runner(session, atStep, viewpoint, orders, {}, startUp).run(true, false);
}

Result<Session> applyOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                            const QJsonArray& orders, const QDateTime& time, const Chance& chance)
{
    const Result<OrdersRun> run =
        playOrders(session, atStep, viewpoint, orders, {.time = time, .chance = chance});
    TRY(run);
    if (run->failure)
        return fail(*run->failure);
    return run->session;
}

} // namespace hexlens
