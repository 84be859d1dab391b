#include "app/mcp/requests.h"

namespace hexlens {

void OpenRequests::add(const QJsonValue& id)
{
    const std::scoped_lock lock(m_mutex);
    m_isCancelled.insert(id, false);
}

void OpenRequests::cancel(const QJsonValue& id)
{
    const std::scoped_lock lock(m_mutex);
    if (m_isCancelled.contains(id))
        m_isCancelled.insert(id, true);
}

bool OpenRequests::isCancelled(const QJsonValue& id) const
{
    const std::scoped_lock lock(m_mutex);
    return m_isCancelled.value(id);
}

bool OpenRequests::close(const QJsonValue& id)
{
    const std::scoped_lock lock(m_mutex);
    return !m_isCancelled.take(id);
}

} // namespace hexlens
