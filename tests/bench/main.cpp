#include "core/render/module_pictures.h"
#include "tests/bench/measure.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QThreadPool>

// Prints each figure beside its baseline. An argument names one group.
int main(int argc, char** argv)
{
    using namespace hexlens;
    const test::Isolation isolation;
    const QApplication application(argc, argv);
    prepareImageReading();
    const QString only = QApplication::arguments().value(1);
    for (const auto& [name, run] : {std::pair{"opening"_L1, &bench::benchOpening},
                                    {"seeking"_L1, &bench::benchSeeking},
                                    {"los"_L1, &bench::benchLos},
                                    {"playing"_L1, &bench::benchPlaying}}) {
        if (only.isEmpty() || only == name)
            run();
    }
    QThreadPool::globalInstance()->waitForDone();
}
