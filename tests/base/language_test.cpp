#include "core/base/language.h"
#include "tests/support/test.h"

#include <thread>

namespace hexlens::test {
namespace {

constexpr auto englishCredit = "The French and German translations are model-made."_L1;

QString cancelButton()
{
    return QCoreApplication::translate("QPlatformTheme", "Cancel");
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Language::changeSetting({}); }

    void translatesOurTextsAndQts_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("word");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("French") << u"fr"_s << u"française"_s << u"Annuler"_s;
        QTest::newRow("Canadian French") << u"fr_CA"_s << u"française"_s << u"Annuler"_s;
        QTest::newRow("Austrian German") << u"de-AT"_s << u"französische"_s << u"Abbrechen"_s;
        QTest::newRow("one that we lack") << u"ru"_s << u"French"_s << u"Cancel"_s;
    }
    void translatesOurTextsAndQts()
    {
        QFETCH(const QString, name);
        QFETCH(const QString, word);
        QFETCH(const QString, cancel);
        {
            const Language language(must(Language::localeFor(name)));
            VERIFY_CONTAINS(Language::credit(), word);
            QCOMPARE(cancelButton(), cancel);
            QCOMPARE(QLocale(), QLocale(name));
        }
        QCOMPARE(Language::credit(), englishCredit);
        QCOMPARE(QLocale(), QLocale::c());
    }

    void theOptionOutranksTheSettingAndThatTheSystem()
    {
        QCOMPARE(must(Language::localeFor({})), QLocale::system());
        Language::changeSetting(u"de"_s);
        QCOMPARE(must(Language::localeFor({})).language(), QLocale::German);
        QCOMPARE(must(Language::localeFor(u"fr"_s)).language(), QLocale::French);
        QCOMPARE(must(Language::localeFor(u"system"_s)), QLocale::system());
    }

    void refusesAnUnknownOptionButSurvivesABadSetting()
    {
        VERIFY_CONTAINS(errorOf(Language::localeFor(u"Klingon"_s)), u"no language \"Klingon\"");
        Language::changeSetting(u"Klingon"_s);
        QCOMPARE(must(Language::localeFor({})), QLocale::system());
    }

    void listsEachLanguageOnce()
    {
        QCOMPARE(Language::available(), (QStringList{u"en"_s, u"de"_s, u"fr"_s}));
    }

    void untranslatedTextKeepsItsEnglishPlurals()
    {
        const Language french{QLocale(QLocale::French)};
        const Untranslated untranslated;
        QCOMPARE(Language::credit(), englishCredit);
        QCOMPARE(cancelButton(), u"Cancel");
        QCOMPARE(Tr::tr("%n pieces are too many for one contact sheet.", nullptr, 1),
                 u"1 piece is too many for one contact sheet.");
    }

    void untranslatedTextEndsWithItsScopeAndThread()
    {
        const Language french{QLocale(QLocale::French)};
        QString elsewhere;
        {
            const Untranslated outer;
            {
                const Untranslated inner;
            }
            QCOMPARE(Language::credit(), englishCredit);
            std::thread([&] { elsewhere = Language::credit(); }).join();
        }
        VERIFY_CONTAINS(elsewhere, u"française");
        QCOMPARE(Language::credit(), elsewhere);
    }
};

HEXLENS_TEST(LanguageTest, language)

} // namespace hexlens::test

#include "language_test.moc"
