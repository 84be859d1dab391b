#include "app/cli/call_language.h"
#include "core/base/language.h"
#include "tests/cli/program.h"

#include <QScopeGuard>

namespace hexlens::test {

/// Text for people is translated, and nothing that a program reads.
class CallLanguageTest : public QObject {
    Q_OBJECT

private slots:
    void peopleGetTheirLanguage_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call : {"--help", "hexes --help", "steps --sample", "render game.vsav"})
            QTest::newRow(call) << QString::fromUtf8(call);
#ifndef Q_OS_WIN // there the system words the cause, in its own language
        QTest::newRow("a missing file") << u"info absent.vsav"_s;
#endif
    }

    void peopleGetTheirLanguage()
    {
        QFETCH(const QString, call);
        const auto textIn = [&](const QString& language) {
            const Run run = m_cli.run(u"%1 --language %2"_s.arg(call, language));
            return run.out + run.err;
        };
        const QString french = textIn(u"fr"_s);
        QCOMPARE(QSet<QString>({textIn(u"en"_s), french, textIn(u"de"_s)}).size(), 3);
        qputenv("LANGUAGE", "fr");
        const QString asTheSystem = textIn(u"system"_s);
        qunsetenv("LANGUAGE");
        if (QLocale::system().language() == QLocale::C) // elsewhere the variable is not asked
            QCOMPARE(asTheSystem, french);
    }

    void programsGetEnglish_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call :
             {"steps --sample --json", "check game.vsav absent.vsav --json", "dice --sample --csv",
              "catalog --sample --csv", "hexes --sample", "los --sample --pairs -"})
            QTest::newRow(call) << QString::fromUtf8(call);
    }

    void programsGetEnglish()
    {
        QFETCH(const QString, call);
        const QByteArray pairs =
            "from_hex\tfrom_kind\tto_hex\nB2\tcellar\tC3\n"; // its row says why it has no answer
        const QString english = m_cli.run(call, pairs).out;
        QVERIFY(!english.isEmpty());
        QCOMPARE(m_cli.run(call + " --language de"_L1, pairs).out, english);
    }

    void scriptsGetEnglishInAnyLocale_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call :
             {"steps --sample", "info --sample --step end", "dice --sample", "info absent.vsav"})
            QTest::newRow(call) << QString::fromUtf8(call);
    }

    void scriptsGetEnglishInAnyLocale()
    {
        QFETCH(const QString, call);
        const Run english = m_cli.run(call + " --language en"_L1);
        const QByteArray before = qgetenv("LC_ALL");
        qputenv("LC_ALL", "de_DE.UTF-8");
        Language::changeSetting(u"fr"_s);
        const Run abroad = m_cli.run(call);
        Language::changeSetting({});
        qputenv("LC_ALL", before);
        QCOMPARE(abroad.out + abroad.err, english.out + english.err);
    }

    void aTerminalFollowsTheSetting()
    {
        const auto languageOf = [](const QString& call, bool printsToTerminal) {
            return must(localeOfCall(("hexlens-cli "_L1 + call).split(u' ', Qt::SkipEmptyParts),
                                     printsToTerminal))
                .language();
        };
        Language::changeSetting(u"fr"_s);
        const auto restore = qScopeGuard([] { Language::changeSetting({}); });
        QCOMPARE(languageOf(u"info a.vsav"_s, true), QLocale::French);
        QCOMPARE(languageOf(u"info a.vsav --json"_s, true), QLocale::C);
        QCOMPARE(languageOf(u"info a.vsav -o a.txt"_s, true), QLocale::C);
        QCOMPARE(languageOf(u"info --help"_s, false), QLocale::French);
        QCOMPARE(languageOf(u"--help"_s, false), QLocale::French);
        QCOMPARE(languageOf({}, false), QLocale::French);
    }

private:
    Program m_cli;
};

HEXLENS_TEST(CallLanguageTest, language)

} // namespace hexlens::test

#include "language_test.moc"
