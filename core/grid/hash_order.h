#pragma once

#include <QList>
#include <QPoint>

namespace hexlens {

/// Distinct points, in the order in which a Java `HashMap` that was filled with them lists its keys.
/// Java also reorders a bucket of more than eight keys in a large table; that is not imitated.
QList<QPoint> inJavaHashOrder(const QList<QPoint>& points);

} // namespace hexlens
