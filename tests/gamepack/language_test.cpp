#include "app/mcp/mcp_server.h"
#include "core/archive/text_file.h"
#include "core/base/language.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/setup/pack_init.h"
#include "core/gamepack/setup/sections.h"
#include "core/operations/pack/examples.h"
#include "tests/support/sample_folder.h"

#include <QTranslator>

namespace hexlens::test {
namespace {

constexpr QChar translationMark = u'‡';

/// While it lives, each translated text is marked.
class MarkingTranslator final : public QTranslator {
public:
    MarkingTranslator() { QCoreApplication::installTranslator(this); }

    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*n*/) const override
    {
        return Untranslated::isInForce() ? QString() : translationMark + QString::fromUtf8(source);
    }
};

} // namespace

class PackLanguageTest : public QObject {
    Q_OBJECT

private slots:
    static void agentsReadEnglish()
    {
        const SampleFolder sample;
        const MarkingTranslator translator;
        QString reply;
        McpServer server({{must(ConfinedFolder::open(sample.path())), {}}}, {},
                         {[&](const QByteArray& line) { reply = QString::fromUtf8(line); }, {}});
        const QByteArray call =
            "'tools/call', 'params': {'arguments': {'file': 'millers-ford.vlog'}, 'name': ";
        for (const QByteArray& request : {"'tools/list'"_ba, call + "'report'}", call + "'reach'}"}) {
            const QJsonObject message = jsonOf("{'jsonrpc': '2.0', 'id': 1, 'method': " + request + "}");
            reply.clear();
            server.respond(pack::compactJson(message).toUtf8());
            VERIFY_CONTAINS(reply, "\"result\""_L1);
            QVERIFY2(!reply.contains(translationMark), qPrintable(reply));
        }
    }

    static void aPacksFilesAreEnglish()
    {
        const SampleFolder sample(SampleFolder::Pack::None);
        const MarkingTranslator translator;
        QVERIFY(must(pack::initPack(sample.pack(), sample.game().module)).contains(translationMark));
        for (const QString& file :
             {sample.pack().modelFile(), sample.pack().factsFile(), sample.pack().skillFile()})
            QVERIFY2(!must(readTextFile(file)).contains(translationMark), qPrintable(file));
    }

    static void anExamplePassesInAnyLanguage()
    {
        const SampleFolder sample;
        const QJsonObject more = jsonOf("{'tables': [{'name': 'Combat', 'below_first': 'forbidden', 'cite': "
                                        "null}], 'examples': [{'name': 'x', 'ask': 'odds',"
                                        " 'with': {'attack': 1, 'defence': 9}, 'expect': {'warnings': ['An "
                                        "attack below 1:2 is not allowed.']}}]}");
        const qsizetype passedBefore = must(pack::checkPack(sample.pack(), sample.game())).examplesPassed;
        must(sample.pack().store(pack::merged(must(sample.pack().readJson()), more).toObject()));
        const MarkingTranslator translator;
        QCOMPARE(must(pack::checkPack(sample.pack(), sample.game())).examplesPassed, passedBefore + 1);
    }
};

HEXLENS_TEST(PackLanguageTest, language)

} // namespace hexlens::test

#include "language_test.moc"
