#pragma once

#include "core/play/order_reader.h"
#include "core/session/session.h"

/// A list of orders, each read in the view that those before it leave.
namespace hexlens {

/// What becomes of the module's start-up commands before the first order in play.
enum class StartUp : std::uint8_t {
    Skipped,
    Rehearsed, ///< they have run in this game, but the preferences that they set may be forgotten
    Played,
};

struct OrdersRun {
    Session session;
    /// The step from which the orders' own effects count: the start-up's, if that came first.
    qsizetype firstStep;
    ModulePreferences preferences{}; ///< those that were changed
    QStringList warnings{};          ///< of the orders that made no step
    /// The index of the order that the run stopped at: one that failed, or that a dry run keeps back.
    std::optional<qsizetype> stoppedAt{};
    std::optional<Error> failure{};
};

/// Nothing about a roll, a shuffle or a draw may be learnt for free. So this fails, with nothing done, only
/// before the first of those. After it, the run holds all that was done up to a failure, and that must be
/// written.
Result<OrdersRun> playOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                             const QJsonArray& orders, const EditStyle& style = {},
                             StartUp startUp = StartUp::Skipped);

/// Stops before the first order that rolls, shuffles or shows the viewer what a face-down deck holds.
Result<OrdersRun> tryOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                            const QJsonArray& orders, StartUp startUp = StartUp::Skipped);

/// All or none, for a game that nobody plays, such as a worked example.
Result<Session> applyOrders(const Session& session, qsizetype atStep, const Viewpoint& viewpoint,
                            const QJsonArray& orders, const QDateTime& time = QDateTime::currentDateTime(),
                            const Chance& chance = systemChance());

} // namespace hexlens
