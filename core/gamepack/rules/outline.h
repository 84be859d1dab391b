#pragma once

#include <QStringList>

#include <optional>

namespace hexlens::pack {

/// Follows a book that is numbered I, A, 1, a. A label counts only if it is the next of its level.
class Outline {
public:
    struct Item {
        QString number; ///< such as `II.A.2`
        QString rest;
    };

    /// None if the line begins no item.
    std::optional<Item> take(const QString& line);

private:
    QList<int> m_counts; ///< of each level, down to the last item's
};

} // namespace hexlens::pack
