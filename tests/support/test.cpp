#include "tests/support/test.h"

#include "core/base/language.h"
#include "core/base/workers.h"

#include <QApplication>
#include <QDir>
#include <QJsonDocument>
#include <QSettings>
#include <QStandardPaths>

#include <stdexcept>

namespace hexlens::test {
namespace {

struct TestFailure : std::runtime_error {
    TestFailure(const QString& message, const std::source_location& place)
        : std::runtime_error(message.toStdString()), where(place)
    {
    }

    std::source_location where;
};

} // namespace

Isolation::Isolation()
{
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(folder, m_home.path().toLocal8Bit());
#if defined(Q_OS_WIN) || defined(Q_OS_DARWIN) // these pay no heed to XDG's variables
    QStandardPaths::setTestModeEnabled(true);
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, m_home.path());
#endif
    qputenv("QTEST_DISABLE_STACK_DUMP", "1"); // the debugger that it starts can hang for good
    qunsetenv("HEXLENS_PASSWORD");
    qunsetenv("LANGUAGE");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    if (qEnvironmentVariableIsEmpty("RC_PARAMS"))
        qputenv("RC_PARAMS", "seed=1815 max_success=200");
}

int runAll(const std::vector<TestMaker>& makers, int argc, char** argv)
{
    const Isolation isolation;
    const QApplication application(argc, argv);
    const Language english(QLocale::c());
    QStringList arguments = QApplication::arguments();
    const QString only = arguments.value(1).endsWith("Test"_L1) ? arguments.takeAt(1) : QString();
    int failures = 0;
    int classesRun = 0;
    for (const TestMaker make : makers) {
        const std::unique_ptr<QObject> test = make();
        if (!only.isEmpty() && QString::fromLatin1(test->metaObject()->className()).section(u':', -1) != only)
            continue;
        failures += QTest::qExec(test.get(), arguments);
        ++classesRun;
    }
    workers()->waitForDone();
    return failures == 0 && classesRun > 0 ? 0 : 1;
}

void failTest(const QString& message, const std::source_location& where)
{
    throw TestFailure(message, where);
}

void runGuarded(const std::function<void()>& testFunction)
{
    const qint64 process = QCoreApplication::applicationPid();
    const auto report = [process](const char* message, const std::source_location& where) {
        if (QCoreApplication::applicationPid() != process)
            qFatal("%s", message); // a forked child must not go on to the later tests
        QTest::qFail(message, where.file_name(), static_cast<int>(where.line()));
    };
    try {
        testFunction();
    } catch (const TestFailure& failure) {
        report(failure.what(), failure.where);
    } catch (const std::exception& exception) {
        report(QByteArray("An exception was thrown: "_ba + exception.what()).constData(),
               std::source_location::current());
    }
}

QString fixturePath(const QString& name)
{
    return QDir(QStringLiteral(HEXLENS_FIXTURES)).filePath(name);
}

bool hasPdf()
{
    return HEXLENS_HAS_PDF != 0;
}

bool hasLitehtml()
{
    return HEXLENS_HAS_LITEHTML != 0;
}

QString corpusPath(const QString& name)
{
    return QDir(QStringLiteral(HEXLENS_CORPUS)).filePath(name);
}

QByteArray readFile(const QString& path, const std::source_location& where)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        failTest(u"cannot read %1: %2"_s.arg(path, file.errorString()), where);
    return file.readAll();
}

void writeFile(const QString& path, const QByteArray& content, const std::source_location& where)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(u"."_s) || !file.open(QIODevice::WriteOnly)
        || file.write(content) != content.size())
        failTest(u"cannot write %1: %2"_s.arg(path, file.errorString()), where);
}

QList<QJsonObject> parseJsonLines(const QByteArray& text)
{
    QList<QJsonObject> rows;
    for (const QByteArray& line : text.split('\n')) {
        if (!line.isEmpty())
            rows.append(QJsonDocument::fromJson(line).object());
    }
    return rows;
}

} // namespace hexlens::test
