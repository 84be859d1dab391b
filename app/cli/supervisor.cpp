#include "app/cli/supervisor.h"

#include <atomic>
#include <csignal>
#include <cstdlib>

namespace hexlens {
namespace {

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a handler can reach nothing else
std::atomic<int> caughtSignal = 0;
static_assert(std::atomic<int>::is_always_lock_free);

void noteSignal(int number)
{
    caughtSignal = number;
    std::signal(number, noteSignal); // some systems forget a handler that has run
}

} // namespace

Supervisor::Supervisor(StatusLine& status) : m_status(&status), m_watcher([this] { watch(); })
{
    for (const int number : {SIGINT, SIGTERM}) {
        if (std::signal(number, noteSignal) == SIG_IGN) // as for a script's background job
            std::signal(number, SIG_IGN);
    }
}

Supervisor::~Supervisor()
{
    {
        const std::scoped_lock lock(m_waiting);
        m_isFinished = true;
    }
    m_finished.notify_one();
    m_watcher.join();
    m_status->endTask();
    endIfInterrupted();
}

Progress Supervisor::progress() const
{
    return Progress([status = m_status](const QString& task, double share) {
        status->setTask(task, share);
        return caughtSignal == 0;
    });
}

void Supervisor::endIfInterrupted() const
{
    const int number = caughtSignal;
    if (number == 0)
        return;
    std::call_once(m_ending, [&] {
        m_status->endTask();
        m_status->say(Tr::tr("Interrupted."));
        std::signal(number, SIG_DFL);
        std::raise(number);
        std::_Exit(128 + number); // a container's first process survives its own signal
    });
}

void Supervisor::watch()
{
    using namespace std::chrono;
    const steady_clock::time_point start = steady_clock::now();
    std::unique_lock waiting(m_waiting);
    while (!m_finished.wait_for(waiting, 100ms, [this] { return m_isFinished; })) {
        if (const std::unique_lock notWriting(m_writing, std::try_to_lock); notWriting)
            endIfInterrupted();
        m_status->draw(duration_cast<milliseconds>(steady_clock::now() - start));
    }
}

} // namespace hexlens
