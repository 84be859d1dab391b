#pragma once

#include "core/base/workers.h"

#include <atomic>
#include <future>
#include <vector>

namespace hexlens {

/// Numbered pieces of work whose results are wanted in order. The workers do them ahead, and the caller
/// helps instead of waiting, so it may be the only worker itself. What is not begun when this ends is
/// dropped.
template <typename Value>
class WorkAhead {
public:
    /// `work` may outlive the caller, and so must own what it reads.
    WorkAhead(qsizetype count, const std::function<Value(qsizetype index)>& work)
    {
        for (qsizetype index = 0; index < count; ++index)
            m_results.push_back(
                m_queue->tasks.emplace_back([work, index] { return work(index); }).get_future());
        for (qsizetype helper = 1; helper < std::min<qsizetype>(workers()->maxThreadCount(), count);
             ++helper) {
            workers()->start([queue = m_queue] {
                while (queue->runNext()) {
                }
            });
        }
    }
    Q_DISABLE_COPY_MOVE(WorkAhead)
    ~WorkAhead() { m_queue->next = m_results.size(); }

    Value takeNext()
    {
        std::future<Value>& result = m_results.at(m_taken++);
        while (result.wait_for(std::chrono::seconds(0)) != std::future_status::ready && m_queue->runNext()) {
        }
        return result.get();
    }

private:
    struct Queue {
        std::vector<std::packaged_task<Value()>> tasks;
        std::atomic<std::size_t> next = 0;

        /// False if all are begun.
        bool runNext()
        {
            const std::size_t index = next++;
            if (index < tasks.size())
                tasks[index]();
            return index < tasks.size();
        }
    };

    const std::shared_ptr<Queue> m_queue = std::make_shared<Queue>();
    std::vector<std::future<Value>> m_results;
    std::size_t m_taken = 0;
};

} // namespace hexlens
