#pragma once

#include "core/design/design.h"

#include <QJsonObject>

namespace hexlens {

/// What one or more orders have done.
struct EditReport {
    struct Line {
        QString component; ///< its address, or the name of a file
        QString reason{};

        bool operator==(const Line&) const = default;
    };

    QList<Line> changed{};
    QList<Line> added{};
    QList<Line> removed{};
    QList<Line> skipped{};
    QList<Line> unfollowed{}; ///< uses of a renamed name that a person must look at

    void append(const EditReport& other);
    QJsonObject toJson() const;
    QString text() const;
};

struct Edited {
    Design design;
    EditReport report;
    ComponentId added = ComponentId::None; ///< the first new component
};

/// docs/modules.md lists the orders. One that fails, or that would break a reference, changes nothing.
Result<Edited> applyDesignOrder(const Design& design, const QJsonValue& order);

} // namespace hexlens
