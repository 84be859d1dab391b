#pragma once

#include "core/base/result.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

#include <memory>
#include <vector>

namespace hexlens::test {

using TestMaker = std::unique_ptr<QObject> (*)();

/// Make one before the application: it then needs no display, repeats exactly, and leaves the
/// user's settings alone.
class Isolation {
public:
    Isolation();

private:
    QTemporaryDir m_home;
};

/// Runs every test class, or only the one named by the first argument.
int runAll(const std::vector<TestMaker>& makers, int argc, char** argv);

/// A file under tests/fixtures.
QString fixturePath(const QString& name);
/// A file of the corpus, which may be absent: see REQUIRE_CORPUS.
QString corpusPath(const QString& name);

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& content);
QList<QJsonObject> parseJsonLines(const QByteArray& text);

/// The value of a result that the test relies on. An error ends the test program with its message.
template <typename T>
T must(Result<T> result)
{
    if (!result)
        qFatal("%s", qUtf8Printable(result.error().message));
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

/// The message of a result that should have failed; empty if it did not.
template <typename T>
QString errorOf(const Result<T>& result)
{
    return result ? QString() : result.error().message;
}

} // namespace hexlens::test

/// Offers a test class to its program. `file` is the file's name without `_test.cpp`.
#define HEXLENS_TEST(Class, file)                                                                            \
    std::unique_ptr<QObject> make_##file()                                                                   \
    {                                                                                                        \
        return std::make_unique<Class>();                                                                    \
    }

#define REQUIRE_CORPUS()                                                                                     \
    if (!QFileInfo::exists(hexlens::test::corpusPath(QStringLiteral("vassal"))))                             \
    QSKIP("the corpus is not here")

#define VERIFY_CONTAINS(text, part) QVERIFY2((text).contains(part), qUtf8Printable(text))
