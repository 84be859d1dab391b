#pragma once

#include "core/base/result.h"

#include <functional>
#include <utility>

namespace hexlens {

/// Lets long work say how far it is, and learn that nobody waits for it any more.
class Progress {
public:
    /// Returns false to cancel.
    using Listener = std::function<bool(const QString& task, double share)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Fails if the work was cancelled.
    Result<void> report(const QString& task, double share) const
    {
        if (m_listener && !m_listener(task, share))
            return fail(Tr::tr("Cancelled."));
        return {};
    }

private:
    Listener m_listener;
};

} // namespace hexlens
