#include "core/base/language.h"
#include "core/queries/inspection.h"
#include "core/session/apply_orders.h"
#include "core/session/writers.h"
#include "tests/ui/window.h"
#include "ui/mapview/map_tabs.h"

#include <QLabel>
#include <QMenu>
#include <QMessageBox>

namespace hexlens::test {
namespace {

/// The text of a log of these orders in the sample game.
QByteArray logWrittenIn(const QLocale& locale, const QString& orders)
{
    const Language language(locale);
    Session session(openGame(samplePath(u"millers-ford.vsav"_s)));
    session.startRecording(0);
    const Session played = must(applyOrders(session, 0, player("red"), must(parseOrders(orders)),
                                            QDateTime::fromSecsSinceEpoch(1'000'000), seededChance(1)));
    Diagnostics ignored;
    const VassalFile log = must(VassalFile::fromBytes(must(bytesOfRecording(played)), u"a.vlog"_s));
    return must(SaveFile::read(log, ignored)).commands.text.view().toByteArray();
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { Language::changeSetting({}); }

    void theMenuSetsTheLanguageOfTheNextStart()
    {
        {
            Window window;
            QVERIFY(window.find<QAction>("language_")->isChecked());
            VERIFY_CONTAINS(window.find<QMenu>("languageMenu")->actions().last()->text(), u"model-made");
            window.choose("language_de");
            VERIFY_CONTAINS(window.dialog<QMessageBox>()->text(), u"next started");
        }
        QCOMPARE(must(Language::localeFor({})).language(), QLocale::German);
        Window again(Window::Settings::Kept);
        QVERIFY(again.find<QAction>("language_de")->isChecked());
        again.choose("language_");
        QCOMPARE(must(Language::localeFor({})), QLocale::system());
    }

    void theMenuOffersTheModulesLanguages()
    {
        Window window;
        writeFile(window.path(u"test.vmod"_s),
                  moduleBytes(plainMap("Main") + "<Language><Translation locale='pl,PL'/></Language>"));
        window.open({window.path(u"test.vmod"_s)});
        VERIFY_CONTAINS(window.find<QAction>("language_pl_PL")->text(), u"Polski");
        window.choose("language_pl_PL");
        QCOMPARE(must(Language::localeFor({})).language(), QLocale::Polish);
    }

    void showsTheModulesTranslation()
    {
        const Language french{QLocale(QLocale::French)};
        Window window;
        window.openSample(u"vlog"_s);
        VERIFY_CONTAINS(window.main().windowTitle(), u"Le Gué du Meunier");
        QCOMPARE(window.find<MapTabs>()->tabText(0), u"Champ de bataille");
        window.click(u"0707"_s);
        QTRY_COMPARE(window.find<QLabel>("cardName")->text(), u"Batterie B");
        QTRY_VERIFY(std::ranges::any_of(window.document().reports(), [](const StepReport& report) {
            return report.caption.contains(u"Pertes bleues") && report.caption.contains(u"14e de ligne");
        }));
    }

    void ordersAndLogsAreTheSameInEveryLanguage()
    {
        const QString orders = u"[{'do':'move','piece':'B Battery','to':'Turn 2'},"
                               "{'do':'command','piece':'B Battery','text':'Flip'},"
                               "{'do':'command','piece':'3rd Foot','text':'Eliminate'},"
                               "{'do':'set','piece':'The Mill','trait':'Control','value':'Red'},"
                               "{'do':'move','deck':'Events','map':'Red hand'},{'do':'turn','to':'next'},"
                               "{'do':'press','button':'Weather'},{'do':'press','button':'2d6'},"
                               "{'do':'press','button':'Next turn'}]"_s.replace(u'\'', u'"');
        const QByteArray english = logWrittenIn(QLocale::c(), orders);
        QCOMPARE(logWrittenIn(QLocale(QLocale::French), orders), english);
        QCOMPARE(logWrittenIn(QLocale(QLocale::German), orders), english);
    }
};

HEXLENS_TEST(LanguageTest, language)

} // namespace hexlens::test

#include "language_test.moc"
