#pragma once

#include <QCollator>

namespace hexlens {

/// Puts `turn2` before `turn10`, whatever the user's language.
inline QCollator naturalOrder()
{
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    return order;
}

} // namespace hexlens
