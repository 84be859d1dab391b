#include "core/render/module_pictures.h"
#include "tests/bench/measure.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QThreadPool>

// Prints each figure beside its baseline. With "opening" or "seeking", only those.
int main(int argc, char** argv)
{
    using namespace hexlens;
    const test::Isolation isolation;
    const QApplication application(argc, argv);
    prepareImageReading();
    const QString only = QApplication::arguments().value(1);
    if (only != "seeking"_L1)
        bench::benchOpening();
    if (only != "opening"_L1)
        bench::benchSeeking();
    QThreadPool::globalInstance()->waitForDone();
}
