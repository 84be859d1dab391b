#include "app/gui/system_desktop.h"
#include "app/gui/window_options.h"
#include "core/base/language.h"
#include "core/base/memory.h"
#include "core/base/workers.h"
#include "core/render/module_pictures.h"
#include "ui/main_window.h"
#include "ui/window/loading.h"
#include "ui/window/open_actions.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QTextStream>

namespace hexlens {
namespace {

Q_LOGGING_CATEGORY(timing, "hexlens.timing", QtWarningMsg)

Result<QLocale> chosenLocale()
{
    QCommandLineParser parser;
    parser.addOptions(windowOptions());
    parser.parse(QApplication::arguments()); // what is wrong with them is told later, in this language
    return Language::localeFor(parser.value(languageOption()));
}

int runWindow()
{
    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("Look at, replay and edit VASSAL games."));
    parser.addPositionalArgument(u"[FILE [LATER-LOG...]]"_s,
                                 Tr::tr("A save, a log, a module, or a folder of logs."));
    parser.addOptions(windowOptions());
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(QApplication::arguments());

    const QStringList paths = parser.isSet(u"sample"_s) ? QStringList{u":/sample/millers-ford.vsav"_s}
                                                        : parser.positionalArguments();
    const OpenRequest request = openRequestOf(parser, paths);
    const QString step = parser.isSet(u"step"_s) ? parser.value(u"step"_s) : u"0"_s;
    const Desktop desktop = systemDesktop(); // it sets the environment, which no other thread may be reading
    const auto headStart =
        paths.isEmpty() ? nullptr : std::make_shared<HeadStart>(request, viewpointOf(parser), step);
    MainWindow window(desktop);
    QObject::connect(
        &window.panes().active().view(), &MapView::paintedCompletely, &window,
        [] { qCInfo(timing) << "first complete paint"; }, Qt::SingleShotConnection);
    if (headStart)
        window.opening().open(request, viewpointOf(parser), step, {}, headStart);
    window.show();
    return QApplication::exec();
}

} // namespace
} // namespace hexlens

int main(int argc, char** argv)
{
    using namespace Qt::StringLiterals;
    const QApplication application(argc, argv);
    QApplication::setApplicationName(u"hexlens"_s);
    QApplication::setApplicationVersion(QStringLiteral(HEXLENS_VERSION));
    QApplication::setDesktopFileName(u"hexlens"_s);
    const hexlens::Result<QLocale> locale = hexlens::chosenLocale();
    if (!locale) {
        QTextStream(stderr) << "hexlens: " << locale.error().message << Qt::endl;
        return EXIT_FAILURE;
    }
    const hexlens::Language language(*locale);
    hexlens::exitWithMessageWhenOutOfMemory();
    hexlens::prepareImageReading();
    const int status = hexlens::runWindow();
    hexlens::workers()->waitForDone(); // they may use the language
    return status;
}
