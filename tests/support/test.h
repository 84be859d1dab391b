#pragma once

#include "core/base/result.h"

#include <QFileInfo>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

#include <rapidcheck.h>

#include <functional>
#include <memory>
#include <source_location>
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

/// Ends the running test, or its row of data, as failed, from any depth of helpers. Later tests still run.
/// Outside a test function, as in a benchmark or a worker thread, it ends the program.
[[noreturn]] void failTest(const QString& message,
                           const std::source_location& where = std::source_location::current());

/// Runs a test function, and counts an exception that leaves it as its failure.
void runGuarded(const std::function<void()>& testFunction);

/// Qt Test gives up the whole class at an exception. So this class shows it a meta object whose calls
/// of the test functions go through `runGuarded`.
template <typename Test>
class Guarded : public Test {
public:
    const QMetaObject* metaObject() const override
    {
        static const QMetaObject guarded = [] {
            QMetaObject copy = Test::staticMetaObject;
            copy.d.static_metacall = [](QObject* test, QMetaObject::Call call, int index, void** arguments) {
                runGuarded([&] { Test::staticMetaObject.d.static_metacall(test, call, index, arguments); });
            };
            return copy;
        }();
        return &guarded;
    }
};

/// A file under tests/fixtures.
QString fixturePath(const QString& name);
/// A file of the corpus, which may be absent: see REQUIRE_CORPUS.
QString corpusPath(const QString& name);
/// Whether this build has these libraries.
bool hasPdf();
bool hasLitehtml();

QByteArray readFile(const QString& path, const std::source_location& where = std::source_location::current());
void writeFile(const QString& path, const QByteArray& content,
               const std::source_location& where = std::source_location::current());
QList<QJsonObject> parseJsonLines(const QByteArray& text);

/// The value of a result that the test relies on. An error fails the running test with its message.
template <typename T>
T must(Result<T> result, const std::source_location& where = std::source_location::current())
{
    if (!result)
        failTest(result.error().message, where);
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
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot stand in them
#define HEXLENS_TEST(Class, file)                                                                            \
    std::unique_ptr<QObject> make_##file()                                                                   \
    {                                                                                                        \
        return std::make_unique<hexlens::test::Guarded<Class>>();                                            \
    }
// NOLINTEND(bugprone-macro-parentheses)

#define REQUIRE_CORPUS()                                                                                     \
    if (!QFileInfo::exists(hexlens::test::corpusPath(QStringLiteral("vassal"))))                             \
    QSKIP("the corpus is not here")

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const auto wholeText = (text); /* NOLINT(performance-unnecessary-copy-initialization) */             \
        QVERIFY2(wholeText.contains(part), qUtf8Printable(wholeText));                                       \
    } while (false)
