#pragma once

#include "app/cli/status_line.h"
#include "core/base/progress.h"

#include <condition_variable>
#include <thread>

namespace hexlens {

/// While it lives, a thread of its own draws the progress and ends the program on SIGINT or SIGTERM. That is
/// at once, however busy the verb is, unless files are being written. A process has at most one.
class Supervisor {
public:
    explicit Supervisor(StatusLine& status);
    ~Supervisor();
    Q_DISABLE_COPY_MOVE(Supervisor)

    StatusLine& status() const { return *m_status; }
    /// Cancels once the program is interrupted.
    Progress progress() const;

    /// Holds an interruption back until `write` has finished, or has given up and removed its files.
    template <typename Write>
    auto whileWriting(const Write& write)
    {
        const std::scoped_lock lock(m_writing);
        endIfInterrupted();
        auto result = write();
        endIfInterrupted();
        return result;
    }

    /// Ends by the signal itself, which is how a shell knows to stop its loop or script too.
    void endIfInterrupted() const;

private:
    void watch();

    StatusLine* m_status;
    mutable std::once_flag m_ending;
    std::mutex m_writing;
    std::mutex m_waiting;
    std::condition_variable m_finished;
    bool m_isFinished = false;
    std::thread m_watcher;
};

} // namespace hexlens
