#include "core/archive/gzip.h"
#include "core/base/limits.h"
#include "core/codec/sequence.h"
#include "core/codec/xz.h"
#include "core/render/svg_links.h"
#include "core/vasl/terrain/los_data.h"
#include "tests/reliability/capped_run.h"
#include "tests/support/boards.h"

#include <QDir>
#include <QUrl>
#include <QtEndian>

namespace hexlens::test {
namespace {

QByteArray bigEndian(quint32 number)
{
    QByteArray bytes(4, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

/// Lowest byte first, as gzip's trailer has it.
QByteArray crcOf(const QByteArray& bytes)
{
    return gzip(bytes).right(8).left(4);
}

/// A few bytes that claim to be a picture of this size.
QByteArray pngClaiming(quint32 side)
{
    QByteArray png = pngBytes(filledImage({1, 1}, colour::open));
    png.replace(16, 8, bigEndian(side) + bigEndian(side));
    return png.replace(29, 4, bigEndian(qFromLittleEndian<quint32>(crcOf(png.mid(12, 17)).constData())));
}

QByteArray xzWithLargestDictionary()
{
    QByteArray xz = must(packXz(gameText({})));
    constexpr qsizetype header = 12;
    const qsizetype length = qsizetype{xz[header]} * 4;
    xz[xz.indexOf("\x21\x01", header) + 2] = 40;
    return xz.replace(header + length, 4, crcOf(xz.mid(header, length)));
}

/// Nine levels of ten: three thousand million characters.
QByteArray entitiesOfEntities()
{
    QByteArray declarations = "<!ENTITY e0 'abc'>";
    for (int level = 1; level < 10; ++level)
        declarations += "<!ENTITY e" + QByteArray::number(level) + " '"
                        + QByteArray("&e" + QByteArray::number(level - 1) + ';').repeated(10) + "'>";
    return "<!DOCTYPE a [" + declarations + "]>";
}

QByteArray moduleOfXml(const QByteArray& xml)
{
    return must(packZip({{u"buildFile.xml"_s, xml}}));
}

/// A module that sets up one piece. `traits` stand outside its basic piece.
QByteArray moduleWithPiece(const QList<TraitText>& traits, const QByteArray& components = {},
                           const QList<ZipEntry>& files = {})
{
    const QByteArray image = files.isEmpty() ? QByteArray() : files.first().name.section(u'/', 1).toUtf8();
    const QString add = QString::fromUtf8(addPiece("null", "Unit", "null;0;0", traits, image));
    return moduleBytes(components
                           + plainMap("Main", "<SetupStack x='50' y='50'><PieceSlot gpid='1'>"
                                                  + add.toHtmlEscaped().toUtf8()
                                                  + "</PieceSlot></SetupStack>"),
                       files);
}

QByteArray moduleWithSvg(const QByteArray& doctype, const QByteArray& body)
{
    const QByteArray svg =
        doctype + "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'>" + body + "</svg>";
    return moduleWithPiece({}, {}, {{u"images/a.svg"_s, svg}});
}

/// Each uses the next, `uses` times.
QByteArray prototypesInARow(int count, int uses)
{
    QByteArray xml;
    for (int i = 0; i < count; ++i) {
        const QList<TraitText> next(i + 1 < count ? uses : 0,
                                    {"prototype;p" + QByteArray::number(i + 1), ""});
        xml += "<PrototypeDefinition name='p" + QByteArray::number(i) + "'>"
               + addPiece("null", "", "null;0;0", next + QList<TraitText>{{"mark;a", "b"}})
               + "</PrototypeDefinition>";
    }
    return "<PrototypesContainer>" + xml + "</PrototypesContainer>";
}

/// Each is the sum of `uses` readings of the next.
QList<TraitText> formulasInARow(int count, int uses)
{
    QList<TraitText> traits;
    for (int i = 0; i < count; ++i) {
        const QByteArray next = "+GetProperty(\"f" + QByteArray::number(i + 1) + "\")";
        traits.append({"calcProp;f" + QByteArray::number(i) + ";{1" + next.repeated(uses) + "}", ""});
    }
    return traits;
}

QByteArray nestedCommands(int depth)
{
    QByteArray text = "CHATa";
    for (int level = 0; level < depth; ++level)
        text = joinSequence(QList{"CHATb"_ba, text}, commandSeparator);
    return gameText({text});
}

/// 20,000 pieces in 170 MB of text.
QByteArray tenfoldSave()
{
    QList<TraitText> traits;
    for (int i = 0; i < 20; ++i)
        traits.append({"cmt;" + QByteArray::number(i) + QByteArray(400, 'a'), ""});
    const QByteArray model = addPiece("ID", "Unit", "Main;50;50", traits);
    QList<QByteArray> commands;
    for (int i = 0; i < 20'000; ++i)
        commands.append(QByteArray(model).replace("ID", QByteArray::number(i)));
    const QByteArray text = gameText(commands);
    if (text.size() < 170'000'000)
        failTest(u"the text has only %1 bytes"_s.arg(text.size()));
    return must(packZip({{gameEntry, must(wrap(text, {}))}}));
}

using Maker = std::function<QByteArray()>;

} // namespace

/// The bounds of docs/limits.md, as the command line meets them with 2 GB of memory.
class BoundsTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheBound_data()
    {
        QTest::addColumn<Maker>("make");
        QTest::addColumn<QString>("verb");
        QTest::addColumn<QString>("message");
        addArchiveRows();
        addTextRows();
        addXmlRows();
        addPieceRows();
    }

    void namesTheBound()
    {
        QFETCH(const Maker, make);
        QFETCH(const QString, verb);
        QFETCH(const QString, message);
        const Program program;
        writeFile(program.path(u"input"_s), make());
        const Run run = runCapped(program, verb + " input"_L1);
        QVERIFY2(run.exit == 0 || run.exit == 1, qUtf8Printable(run.err));
        VERIFY_CONTAINS((run.err + run.out).left(2000), message);
    }

    void losDataPastItsBoundIsLeftOut()
    {
        const BoardsFolder boards;
        boards.module();
        const QByteArray zeros(3 * los::LosData::mostPixels + 1, '\0');
        boards.addBoard(u"a"_s, filledImage(smallBoardSize, colour::open), {{u"LOSData"_s, gzip(zeros)}});
        const Run run = runCapped(Program(), u"los %1/bda B1 C1"_s.arg(boards.path()));
        QVERIFY2(run.exit == 0 || run.exit == 1, qUtf8Printable(run.err));
        VERIFY_CONTAINS(run.err, u"would unpack to more than");
    }

    void tenTimesTheUsualSizeOpens()
    {
        const Program program;
        writeFile(program.path(u"large.vsav"_s), tenfoldSave());
        const Run run = runCapped(program, u"pieces large.vsav --json"_s);
        QVERIFY2(run.exit == 0, qUtf8Printable(run.err));
        QCOMPARE(run.out.count(u'\n'), 20'000);
    }

    void runningOutOfMemoryIsAnError()
    {
        if (!canCapMemory())
            QSKIP("memory cannot be capped here");
        const Program program;
        const QByteArray text =
            gameText(QList<QByteArray>(50, "CHAT" + QByteArray(10 * limits::mebibyte, 'a')));
        writeFile(program.path(u"large.vsav"_s), must(packZip({{gameEntry, text}})));
        for (const QString& call : {u"info large.vsav"_s, u"unpack large.vsav --referee -o text"_s,
                                    u"render game.vsav --zoom 20 -o a.png"_s}) {
            const Run run = runCapped(program, call, 600);
            VERIFY_CONTAINS(run.err, u"not enough memory");
            QCOMPARE(run.exit, 1);
        }
    }

    void noXmlReadsAnOutsideEntity()
    {
        const Program program;
        writeFile(program.path(u"outside"_s), "Confidential");
        writeFile(program.path(u"outside.dtd"_s), "<!ENTITY e 'Confidential'>");
        const QByteArray address = QUrl::fromLocalFile(program.path(u"outside"_s)).toEncoded();
        for (const QByteArray& doctype :
             QList<QByteArray>{"<!DOCTYPE a [<!ENTITY e SYSTEM '" + address + "'>]>",
                               "<!DOCTYPE a [<!ENTITY % p SYSTEM '" + address + ".dtd'> %p;]>",
                               "<!DOCTYPE a SYSTEM '" + address + ".dtd'>"}) {
            const QByteArray data = doctype + "<a><name>&e;</name><description>&e;</description></a>";
            writeFile(
                program.path(u"a.vsav"_s),
                must(packZip({{gameEntry, gameText({})}, {u"savedata"_s, data}, {u"moduledata"_s, data}})));
            writeFile(program.path(u"a.vmod"_s),
                      moduleOfXml(doctype + "<a><PlayerRoster><entry>&e;</entry></PlayerRoster></a>"));
            for (const QString& call : {u"info a.vsav --json"_s, u"info a.vmod --json"_s}) {
                const Run run = program.run(call);
                QVERIFY2(run.exit >= 0 && !(run.out + run.err).contains(u"Confidential"),
                         qUtf8Printable(run.out + run.err));
            }
        }
    }

    void aLinkedSvgIsCheckedToo()
    {
        const auto isPassedOn = [](const QByteArray& doctype) {
            const QByteArray linked = doctype + "<svg xmlns='http://www.w3.org/2000/svg'/>";
            const Module::Pointer module =
                makeModule({}, {{u"a.svg"_s, "<svg><image href='b.svg'/></svg>"}, {u"b.svg"_s, linked}});
            return must(SvgLinks(module->assets()).standAlone(u"a.svg"_s)).contains(linked.toBase64());
        };
        QVERIFY(isPassedOn("<!DOCTYPE a [<!ENTITY e 'plain'>]>"));
        QVERIFY(!isPassedOn(entitiesOfEntities()));
    }

    void plainEntitiesAreRead()
    {
        QCOMPARE(must(Metadata::parse("<!DOCTYPE a [<!ENTITY e 'Inside'>]><a><name>&e;</name></a>")).name,
                 u"Inside");
    }

    void entryNamesStayInTheFolder()
    {
        const Program program;
        QList<ZipEntry> entries{{gameEntry, gameText({})}};
        for (const QString& name :
             {u"../up"_s, u"a/../../up"_s, u"..\\up"_s, u".."_s, u"C:up"_s, program.path(u"up"_s)})
            entries.append({name, "content"});
        writeFile(program.path(u"odd.vsav"_s), must(packZip(entries)));
        const QStringList before = QDir(program.path({})).entryList(QDir::Files);
        QCOMPARE(program.run(u"unpack odd.vsav --referee -o text"_s).exit, 0);
        QCOMPARE(QDir(program.path({})).entryList(QDir::Files), before);
        QCOMPARE(QDir(program.path(u"text"_s)).entryList({u"entry-*"_s}, QDir::Files).size(),
                 entries.size() - 1);
    }

private:
    static void add(const char* name, const Maker& make, const char* message, const char* verb = "info")
    {
        QTest::newRow(name) << make << QString::fromLatin1(verb) << QString::fromLatin1(message);
    }

    /// Packed only once, since that takes seconds.
    QByteArray overlongSave()
    {
        if (m_overlongSave.isEmpty())
            m_overlongSave =
                must(packZip({{gameEntry, QByteArray(limits::entryBytes + 8 * limits::mebibyte, 'a')}}));
        return m_overlongSave;
    }

    void addArchiveRows()
    {
        add("a save's entry", [this] { return overlongSave(); }, "larger than 512 MiB");
        add(
            "a module's entry", [this] { return overlongSave().replace("savedGame", "buildFile"); },
            "larger than 512 MiB");
        add("an entry without its size", [this] { return overlongSave().chopped(100); }, "more than 512 MiB");
        add(
            "an entry that understates its size",
            [this] {
                QByteArray zip = overlongSave();
                return zip.replace(zip.lastIndexOf("PK\x01\x02") + 24, 4, QByteArray("\x10\0\0\0", 4));
            },
            "more than 512 MiB");
        add(
            "other entries",
            [] {
                const QByteArray part(limits::otherEntriesMebibytes * limits::mebibyte / 2 + 1, 'a');
                return must(packZip({{gameEntry, gameText({})}, {u"a"_s, part}, {u"b"_s, part}}));
            },
            "more than 64 MiB");
        add("XZ", [] { return must(packXz(QByteArray(limits::entryBytes + 1, 'a'))); }, "more than 512 MiB");
        add("XZ's dictionary", xzWithLargestDictionary, "more than 128 MiB");
    }

    static void addTextRows()
    {
        add(
            "commands",
            [] { return "begin_save" + QByteArray(limits::commands, commandSeparator) + "end_save"; },
            "more than 4000000 commands");
        add(
            "one command",
            [] { return gameText({QByteArray(limits::commandMebibytes * limits::mebibyte + 1, 'a')}); },
            "longer than 16 MiB");
        add("nested commands", [] { return nestedCommands(limits::commandDepth); }, "nested more than 200");
        add(
            "steps", [] { return gameText({}) + "\033LOG\tCHATa"_ba.repeated(limits::steps + 1); },
            "more than 250000 steps");
        add(
            "traits",
            [] { return gameText({"+/1/" + "cmt;\t"_ba.repeated(limits::traitsPerPiece) + "piece;;;;/"}); },
            "more than 20000 traits");
    }

    static void addXmlRows()
    {
        add(
            "nested elements", [] { return moduleOfXml("<a>"_ba.repeated(1'000'000)); },
            "nested more than 200");
        add(
            "tags", [] { return moduleOfXml("<a>" + "<b/>"_ba.repeated(limits::xmlTags) + "</a>"); },
            "more than 2000000 tags");
        add(
            "XML's size",
            [] { return moduleOfXml(QByteArray(limits::xmlMebibytes * limits::mebibyte, ' ') + "<a/>"); },
            "larger than 128 MiB");
        add(
            "entities of entities", [] { return moduleOfXml(entitiesOfEntities() + "<a>&e9;</a>"); },
            "by other entities");
        add(
            "one entity, often",
            [] {
                return moduleOfXml("<!DOCTYPE a [<!ENTITY e '" + QByteArray(4000, 'a') + "'>]><a>"
                                   + "&e;"_ba.repeated(1'000'000) + "</a>");
            },
            "more than 16 MiB");
        add(
            "entities in SVG", [] { return moduleWithSvg(entitiesOfEntities(), "<text>&e9;</text>"); },
            "by other entities", "check");
    }

    static void addPieceRows()
    {
        add(
            "pixels", [] { return moduleWithPiece({}, {}, {{u"images/a.png"_s, pngClaiming(16'001)}}); },
            "more than 256 million pixels", "render -o a.png");
        add(
            "pixels of an export", [] { return moduleWithPiece({}); }, "too large",
            "render --zoom 30 -o a.png");
        add(
            "prototypes in a row",
            [] {
                return moduleWithPiece({{"prototype;p0", ""}},
                                       prototypesInARow(limits::prototypeDepth + 1, 1));
            },
            "nested more than 100");
        add(
            "prototypes that double",
            [] { return moduleWithPiece({{"prototype;p0", ""}}, prototypesInARow(60, 2)); },
            "more than 20000 traits");
        add(
            "formulas in a row", [] { return moduleWithPiece(formulasInARow(limits::propertyDepth + 1, 1)); },
            "more than 50 other", "pieces --json");
        add(
            "formulas that multiply", [] { return moduleWithPiece(formulasInARow(40, 9)); },
            "more than 2000000 steps", "pieces --json");
        add(
            "brackets",
            [] { return moduleWithPiece({{"calcProp;f;{" + QByteArray(100'000, '(') + "}", ""}}); },
            "nested more than 200", "pieces --json");
    }

    QByteArray m_overlongSave;
};

HEXLENS_TEST(BoundsTest, bounds)

} // namespace hexlens::test

#include "bounds_test.moc"
