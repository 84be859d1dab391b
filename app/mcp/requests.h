#pragma once

#include <QHash>
#include <QJsonValue>

#include <mutex>

namespace hexlens {

/// The requests that have arrived and are not yet answered. The thread that reads the input learns of a
/// cancellation, and the one that does the work asks about it.
class OpenRequests {
public:
    void add(const QJsonValue& id);
    /// One that is answered already, or never came, is passed over.
    void cancel(const QJsonValue& id);
    bool isCancelled(const QJsonValue& id) const;
    /// Returns whether it is still to be answered.
    bool close(const QJsonValue& id);

private:
    mutable std::mutex m_mutex;
    QHash<QJsonValue, bool> m_isCancelled;
};

} // namespace hexlens
