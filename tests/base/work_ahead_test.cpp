#include "core/base/work_ahead.h"
#include "tests/support/test.h"

#include <QScopeGuard>
#include <QSemaphore>

namespace hexlens::test {

class WorkAheadTest : public QObject {
    Q_OBJECT

private slots:
    static void resultsComeInOrder()
    {
        WorkAhead<qsizetype> squares(500, [](qsizetype i) { return i * i; });
        for (qsizetype i = 0; i < 500; ++i)
            QCOMPARE(squares.takeNext(), i * i);
    }

    static void anExceptionReachesTheCaller()
    {
        WorkAhead<qsizetype> work(2, [](qsizetype i) { return i == 0 ? i : throw std::bad_alloc(); });
        QCOMPARE(work.takeNext(), 0);
        QVERIFY_THROWS_EXCEPTION(std::bad_alloc, work.takeNext());
    }

    static void itNeedsNoFreeWorkerAndDropsWhatNobodyWants()
    {
        const int threads = workers()->maxThreadCount();
        const auto gate = std::make_shared<QSemaphore>();
        for (int i = 0; i < threads; ++i)
            workers()->start([gate] { gate->acquire(); });
        const auto done = std::make_shared<std::atomic<int>>(0);
        {
            const auto letGo = qScopeGuard([&] { gate->release(threads); });
            WorkAhead<int> work(10, [done](qsizetype /*index*/) { return ++*done; });
            QCOMPARE(work.takeNext(), 1);
            QCOMPARE(work.takeNext(), 2);
        }
        workers()->waitForDone();
        QCOMPARE(done->load(), 2);
    }
};

HEXLENS_TEST(WorkAheadTest, work_ahead)

} // namespace hexlens::test

#include "work_ahead_test.moc"
