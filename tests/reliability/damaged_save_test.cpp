#include "core/render/module_pictures.h"
#include "core/session/writers.h"
#include "tests/cli/program.h"

#include <QRandomGenerator>

namespace hexlens::test {
namespace {

Result<SaveFile> readBytes(const QByteArray& bytes)
{
    Diagnostics ignored;
    const Result<VassalFile> file = VassalFile::fromBytes(bytes, u"a.vlog"_s);
    TRY(file);
    return SaveFile::read(*file, ignored);
}

/// The first steps of the log that VASSAL wrote, in another envelope.
SaveFile shortLog(Envelope::Kind kind)
{
    const SaveFile whole = must(readBytes(readFile(fixturePath(u"traits/long.vlog"_s))));
    SaveFile log = must(SaveFile::fromText(whole.textWithSteps(120, {}), whole.path));
    log.envelope = {kind, 0x5a};
    log.otherEntries = whole.otherEntries;
    return log;
}

/// Whether all that `part` holds, but for the end that it may have been given, is how `whole` begins.
bool isBeginningOf(const SaveFile& part, const SaveFile& whole)
{
    const QList<QByteArray> start = textsOf(part.start);
    const QList<QByteArray> wholeStart = textsOf(whole.start);
    if (start != wholeStart)
        return part.steps.isEmpty() && start.first(start.size() - 1) == wholeStart.mid(0, start.size() - 1);
    return std::ranges::equal(part.steps, whole.steps.mid(0, part.steps.size()), {}, textsOf, textsOf);
}

QSet<QString> namesInView(const Game& game)
{
    const GameView view(game.timeline[0].state, {});
    Evaluation evaluation;
    QSet<QString> names;
    for (const Entity* entity : view.pieces())
        names.insert(PieceInPlay(view.asSeen(evaluation), *entity).text(u"BasicName"_s));
    return names;
}

/// Writes `cut.vlog`, which breaks off in the last of the log's three steps.
QByteArray writeCutLog(const Program& program)
{
    const QByteArray text =
        must(readBytes(readFile(program.path(u"game.vlog"_s)))).commands.text.view().toByteArray();
    const QByteArray cut = must(wrap(text, {})).chopped(21);
    writeFile(program.path(u"cut.vlog"_s), cut);
    return cut;
}

QByteArray toolCall(const QByteArray& tool, const QByteArray& arguments)
{
    return QByteArray("{'jsonrpc': '2.0', 'id': 1, 'method': 'tools/call', 'params': {'name': '" + tool
                      + "', 'arguments': " + arguments + "}}\n")
        .replace('\'', '"');
}

} // namespace

class DamagedSaveTest : public QObject {
    Q_OBJECT

    static void addEnvelopes()
    {
        QTest::addColumn<int>("kind");
        QTest::newRow("hex") << static_cast<int>(Envelope::Kind::Hex);
        QTest::newRow("binary") << static_cast<int>(Envelope::Kind::Binary);
        QTest::newRow("XZ") << static_cast<int>(Envelope::Kind::Xz);
    }

private slots:
    void aCutFileGivesATrueBeginning_data() { addEnvelopes(); }

    void aCutFileGivesATrueBeginning()
    {
        QFETCH(const int, kind);
        const SaveFile whole = shortLog(static_cast<Envelope::Kind>(kind));
        const QByteArray bytes = must(whole.toBytes());
        QRandomGenerator dice(1);
        qsizetype mostRead = 0;
        for (qsizetype length = 0; length < bytes.size(); length += dice.bounded(1, 60)) {
            const Result<SaveFile> part = readBytes(bytes.first(length));
            if (!part) {
                QVERIFY2(mostRead == 0 && length < 1000, qUtf8Printable(errorOf(part)));
                continue;
            }
            const qsizetype read = part->start.commands.size() + part->steps.size();
            QVERIFY2(!part->damage.isEmpty() && isBeginningOf(*part, whole) && read >= mostRead,
                     qUtf8Printable(u"at %1: %2"_s.arg(length).arg(part->damage)));
            mostRead = read;
        }
        QCOMPARE(mostRead, whole.start.commands.size() + whole.steps.size());
    }

    void aWrongByteIsNeverPassedOverInSilence_data() { addEnvelopes(); }

    void aWrongByteIsNeverPassedOverInSilence()
    {
        QFETCH(const int, kind);
        const SaveFile whole = shortLog(static_cast<Envelope::Kind>(kind));
        const QByteArray bytes = must(whole.toBytes());
        QRandomGenerator dice(2);
        constexpr int rounds = 300;
        int opened = 0;
        for (int round = 0; round < rounds; ++round) {
            // Every third hits the other entries or the list at the end.
            const qsizetype at = dice.bounded(round % 3 == 0 ? bytes.size() - 700 : 0, bytes.size());
            QByteArray damaged = bytes;
            damaged[at] = static_cast<char>(damaged[at] ^ dice.bounded(1, 256));
            const Result<SaveFile> part = readBytes(damaged);
            if (!part) {
                VERIFY_CONTAINS(errorOf(part), u"a.vlog");
                continue;
            }
            ++opened;
            const bool claimsWhole = part->damage.isEmpty() || part->damage.contains(u"game itself is whole");
            QVERIFY2(claimsWhole ? part->commands.text.view() == whole.commands.text.view()
                                 : part->damage.contains(u"wrong values") || isBeginningOf(*part, whole),
                     qUtf8Printable(u"at %1: %2"_s.arg(at).arg(part->damage)));
        }
        QVERIFY2(opened > rounds * 3 / 4, qUtf8Printable(QString::number(opened)));
    }

    void aLostEntryIsNamed()
    {
        QByteArray zip = must(packZip({{gameEntry, gameText({})}, {u"savedata"_s, Metadata{}.toXml()}}));
        zip.replace(zip.indexOf("savedata") + 40, 4, "????");
        VERIFY_CONTAINS(must(readBytes(zip)).damage,
                        u"The game itself is whole. These entries are lost: savedata.");
    }

    void aCutPositionShowsNoSecretAndCanBeSaved()
    {
        const Game whole = openGame(fixturePath(u"traits/posed.vsav"_s));
        const QSet<QString> open = namesInView(whole);
        const QByteArray bytes = readFile(whole.save.path);
        const QTemporaryDir folder;
        const QString path = folder.filePath(u"cut.vsav"_s);
        for (qsizetype length = 1000; length < bytes.size(); length += 150) {
            writeFile(path, bytes.first(length));
            const Game game = must(Game::open({.path = path, .module = whole.module}, {measureImage}));
            QCOMPARE((namesInView(game) - open).values(), QStringList());
            QVERIFY(
                !game.timeline[0].state.layout(game.module->findMap(u"Table"_s)->index).boards().isEmpty());

            const SaveFile copy = must(readBytes(must(bytesAsOpened(Session(game)))));
            QVERIFY(copy.damage.isEmpty() && copy.moduleData);
            QCOMPARE(textsOf(copy.start).count(QByteArrayView("SETUP_STACK\t")), 1);
        }
    }

    void theCommandLineSaysWhatIsMissing()
    {
        const Program program;
        writeCutLog(program);
        const Run run = program.run(u"steps cut.vlog --json"_s);
        QCOMPARE(run.exit, 0);
        QCOMPARE(run.json().size(), 2);
        VERIFY_CONTAINS(run.err, u"cut short");
        VERIFY_CONTAINS(run.err, u"The position and 2 steps could be read");
        VERIFY_CONTAINS(program.run(u"check cut.vlog --json"_s).out, u"damaged-file");
    }

    void nothingOverwritesIt_data()
    {
        QTest::addColumn<QString>("call");
        for (const char* call :
             {"apply cut.vlog --orders -", "apply cut.vlog --append --orders -", "apply game.vlog --orders -",
              "save cut.vlog", "save cut.vlog --step 1", "repack text", "info cut.vlog", "render cut.vlog"})
            QTest::newRow(call) << QString::fromLatin1(call);
    }

    void nothingOverwritesIt()
    {
        QFETCH(const QString, call);
        const Program program;
        const QByteArray cut = writeCutLog(program);
        const QByteArray orders = "[{\"do\": \"say\", \"text\": \"Hello\"}]";
        QCOMPARE(program.run(u"unpack cut.vlog --referee -o text"_s).exit, 0);
        const Run refused = program.run(call + " -o ./cut.vlog"_L1, orders);
        VERIFY_CONTAINS(refused.err, u"Choose another name");
        QCOMPARE(refused.exit, 1);
        QCOMPARE(readFile(program.path(u"cut.vlog"_s)), cut);
        QCOMPARE(program.run(call + " -o other.vlog"_L1, orders).exit, 0);
    }

    void anAgentIsToldAndCannotAddToIt()
    {
        const Program program;
        const QByteArray cut = writeCutLog(program);
        for (const QByteArray& arguments :
             {"{'file': 'cut.vlog'}"_ba, "{'file': 'cut.vlog', 'json': true}"_ba})
            VERIFY_CONTAINS(program.run(u"mcp ."_s, toolCall("report", arguments)).out,
                            u"later steps are missing");
        const QByteArray reply = toolCall(
            "apply", "{'file': 'cut.vlog', 'output': 'cut.vlog', 'orders': [{'do': 'say', 'text': 'a'}]}");
        VERIFY_CONTAINS(program.run(u"mcp ."_s, reply, u"hunter2"_s).out,
                        u"is damaged, and is never overwritten");
        QCOMPARE(readFile(program.path(u"cut.vlog"_s)), cut);
    }
};

HEXLENS_TEST(DamagedSaveTest, damaged_save)

} // namespace hexlens::test

#include "damaged_save_test.moc"
