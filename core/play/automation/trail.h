#pragma once

#include "core/piece/fields.h"

namespace hexlens {

/// The state of a movement trail, taken apart.
class Trail {
public:
    Trail(const Fields& type, const QString& state);

    /// Adds the point that the piece is about to leave.
    void leave(const QString& map, QPoint point);
    void restartAt(QPoint point);
    QString state() const;

    bool isVisible;
    bool isStarted = false;

private:
    void start();

    bool m_startsVisible;
    QString m_map;
    QStringList m_points;
    QStringList m_laterFields;
};

} // namespace hexlens
