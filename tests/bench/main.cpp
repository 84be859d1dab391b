#include "core/render/module_pictures.h"
#include "tests/bench/measure.h"
#include "tests/support/test.h"

#include <QApplication>

// Prints each figure beside its baseline. An argument names one group.
int main(int argc, char** argv)
{
    using namespace hexlens;
    const test::Isolation isolation;
    const QApplication application(argc, argv);
    prepareImageReading();
    // With no screen, Qt warns of each dock widget that it shows.
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        if (!message.contains("propagateSizeHints"_L1))
            QTextStream(stderr) << message << Qt::endl;
    });
    const QString only = QApplication::arguments().value(1);
    for (const auto& [name, run] : {std::pair{"starting"_L1, &bench::benchStarting},
                                    {"opening"_L1, &bench::benchOpening},
                                    {"saving"_L1, &bench::benchSaving},
                                    {"viewing"_L1, &bench::benchViewing},
                                    {"growth"_L1, &bench::benchGrowth},
                                    {"pauses"_L1, &bench::benchPauses},
                                    {"seeking"_L1, &bench::benchSeeking},
                                    {"los"_L1, &bench::benchLos},
                                    {"playing"_L1, &bench::benchPlaying},
                                    {"live"_L1, &bench::benchLive},
                                    {"designing"_L1, &bench::benchDesigning},
                                    {"secrets"_L1, &bench::benchSecrets},
                                    {"verbs"_L1, &bench::benchVerbs},
                                    {"endurance"_L1, &bench::benchEndurance}}) {
        if (only.isEmpty() || only == name)
            run();
    }
}
