#include "core/play/order.h"

namespace hexlens {

std::optional<order::Play> Order::played() const
{
    const auto playOf = [this]<typename Kind>(const Kind& kind) -> std::optional<order::Play> {
        if constexpr (std::is_same_v<Kind, order::Move>)
            return order::Play{action::Drag{{kind}}, answers};
        else if constexpr (std::is_convertible_v<Kind, decltype(order::Play::action)>)
            return order::Play{kind, answers};
        else
            return std::nullopt;
    };
    const bool isAction =
        std::visit([]<typename Kind>(const Kind&) { return action::isOnlyPlayed<Kind>; }, what);
    return mode == Mode::InPlay || isAction ? std::visit(playOf, what) : std::nullopt;
}

QList<Order> withMovesJoined(const QList<Order>& orders)
{
    QList<Order> joined;
    bool isDragging = false;
    for (const Order& order : orders) {
        const auto* move = order.mode == Mode::InPlay ? std::get_if<order::Move>(&order.what) : nullptr;
        if (!move) {
            joined.append(order);
        } else if (isDragging) {
            std::get<action::Drag>(joined.last().what).moves.append(*move);
            joined.last().answers += order.answers;
        } else {
            joined.emplaceBack(action::Drag{{*move}}, Mode::InPlay, order.answers);
        }
        isDragging = move != nullptr;
    }
    return joined;
}

} // namespace hexlens
