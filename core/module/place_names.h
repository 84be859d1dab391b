#pragma once

#include <QHash>
#include <QPoint>

#include <mutex>
#include <optional>

namespace hexlens {

struct NamedPlace {
    QString name;
    QPoint position;
};

/// How a place's name compares once a spreadsheet or a hasty typist has dropped its leading zeros.
QString withoutLeadingZeros(QString name);

/// The places of one map. Any number of threads may ask.
class PlaceNames {
public:
    explicit PlaceNames(QList<NamedPlace> places) : m_places(std::move(places)) {}

    const QList<NamedPlace>& all() const { return m_places; }
    /// The first that is spelt so, or else so in another letter case, or else the only one so with zeros
    /// before it.
    std::optional<QPoint> find(const QString& typed) const;

private:
    using Index = QHash<QString, const NamedPlace*>;

    const QList<NamedPlace> m_places;
    mutable std::once_flag m_isIndexed;
    mutable Index m_asSpelt;
    mutable Index m_inAnyCase;
    mutable Index m_withoutZeros; ///< null where several names would fit
};

} // namespace hexlens
