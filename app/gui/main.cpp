#include "app/gui/window_options.h"
#include "core/base/workers.h"
#include "core/render/module_pictures.h"
#include "ui/main_window.h"
#include "ui/window/open_actions.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QLoggingCategory>
#include <QTranslator>

namespace hexlens {
namespace {

Q_LOGGING_CATEGORY(timing, "hexlens.timing", QtWarningMsg)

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

    MainWindow window;
    QObject::connect(
        window.findChild<MapView*>(), &MapView::paintedCompletely, &window,
        [] { qCInfo(timing) << "first complete paint"; }, Qt::SingleShotConnection);
    const QStringList paths = parser.isSet(u"sample"_s) ? QStringList{u":/sample/millers-ford.vsav"_s}
                                                        : parser.positionalArguments();
    if (!paths.isEmpty())
        window.opening().open(openRequestOf(parser, paths), viewpointOf(parser),
                              parser.isSet(u"step"_s) ? parser.value(u"step"_s) : u"0"_s);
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
    QTranslator translator;
    if (translator.load(QLocale(), u"hexlens"_s, u"_"_s, u":/i18n"_s))
        QApplication::installTranslator(&translator);
    hexlens::prepareImageReading();
    const int status = hexlens::runWindow();
    hexlens::workers()->waitForDone(); // workers may use fonts, which go with the application
    return status;
}
