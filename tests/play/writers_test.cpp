#include "core/game/state_writer.h"
#include "core/piece/traits/basic.h"
#include "core/session/chain_forms.h"
#include "tests/play/table.h"

#include <QTemporaryDir>

namespace hexlens::test {

/// What VASSAL asks of a file that it is to load without a dialog or a warning.
class WritersTest : public QObject {
    Q_OBJECT

    static Game editedSave()
    {
        const Session edited =
            must(ordered(tableSession({{"CUSTOM\tfrom the log"}}),
                         u"{'do':'move','piece':1,'to':'C1'},{'do':'add','slot':'Recruit','to':'B2'},"
                         "{'do':'move','deck':'Cards','to':'C3'},{'do':'global','name':'VP','value':2}"_s));
        return reopened(must(bytesOfStep(edited, edited.lastStep())), tableModule());
    }
    static QByteArray entry(const Game& game, const QString& name)
    {
        const auto found = std::ranges::find(game.save.otherEntries, name, &ZipEntry::name);
        return found == game.save.otherEntries.end() ? QByteArray() : found->content;
    }
    static Session flatXzTable()
    {
        SaveFile save =
            must(SaveFile::fromText(saveText(lastState(tableSession()), ChainForm::Flat), u"flat"_s));
        save.envelope.kind = Envelope::Kind::Xz;
        save.otherEntries = {
            {u"savedata"_s, "<data><VassalVersion>3.8.1</VassalVersion><extra1>x</extra1></data>"},
            {u"other"_s, "mine"}};
        return must(ordered(Session(reopened(must(save.toBytes()), tableModule())),
                            u"{'do':'set','piece':1,'trait':'Ammo','value':1}"_s));
    }

private slots:
    void metadataIsTheModulesAndOfTodaysVassal()
    {
        const Game game = editedSave();
        QCOMPARE(entry(game, u"moduledata"_s), must(game.module->assets().read(u"moduledata"_s)));
        QVERIFY(game.save.saveData->vassalVersion.startsWith("3.7."_L1));
    }

    void theStateHasItsBeginningAndItsEnd()
    {
        const QList<QByteArray> commands = textsOf(editedSave().save.start);
        QCOMPARE(commands.first(), "begin_save");
        QCOMPARE(commands.last(), "end_save");
    }

    // Too few states, a member after its container, and an unknown map or board are all warned of.
    void nothingNewIsWrongWithIt()
    {
        QCOMPARE(editedSave().diagnostics.all(), tableSession().game().diagnostics.all());
    }

    // VASSAL wrote `posed.vsav`. It fails on a zone's property in any other form.
    void propertiesAreWrittenAsVassalWritesThem()
    {
        const Game game = openGame(fixturePath(u"traits/posed.vsav"_s));
        QList<QByteArray> written;
        std::ranges::transform(restoringCommands(game.timeline[0].state), std::back_inserter(written),
                               command::write);
        written.removeIf([](const QByteArray& command) { return !command.startsWith("GlobalProperty"); });
        QCOMPARE(written.size(), 3); // of the module, a map and a zone
        for (const QByteArray& command : std::as_const(written))
            QVERIFY2(textsOf(game.save.start).contains(command), command.constData());
    }

    void noPieceIsListedTwice()
    {
        QStringList members;
        for (const QByteArray& command : textsOf(editedSave().save.start)) {
            if (command.contains("/stack/"))
                members += QString::fromUtf8(command).split(u';').mid(3);
        }
        QCOMPARE(members.size(), 5);
        QCOMPARE(members.removeDuplicates(), 0);
    }

    void untouchedAndUnknownCommandsKeepTheirBytesAndOrder()
    {
        const QList<QByteArray> written = textsOf(editedSave().save.start);
        QList<QByteArray> others = tableCommands().mid(10) + QList{"CUSTOM\tfrom the log"_ba, "end_save"_ba};
        others[others.indexOf("GlobalProperty\t;VP;1;Module")] = "GlobalProperty\t;VP;2;Module";
        QCOMPARE(written.last(others.size()), others);
        for (const qsizetype untouched : {1, 4, 6, 8, 9})
            QVERIFY(written.contains(tableCommands().at(untouched)));
    }

    void aDeckKeepsItsName()
    {
        QCOMPARE(editedSave().timeline[0].state.entities.find(PieceId(u"11"_s))->piece.basicName(),
                 u"Cards"_s);
    }

    void aNewPieceIsExpandedStackedAndHasItsSlot()
    {
        const GameState state = editedSave().timeline[0].state;
        const Entity& stack = state.entities[state.entities.lyingAt({MapIndex{0}, {150, 150}}).at(0)];
        const Entity& piece = state.entities[stack.members.at(0)];
        QCOMPARE(piece.piece.typeText(), "mark;Kind\tpiece;;;;Recruit");
        QCOMPARE(piece.piece.stateFields(1).text(field::basicState.slot), u"77"_s);
        QVERIFY(piece.id.text().toLongLong() > 1'000'000'000'000 && piece.id != stack.id);
    }

    void envelopeChainsAndEntriesAreKept()
    {
        const Game game = reopened(must(bytesAsOpened(flatXzTable())), tableModule());
        QCOMPARE(game.save.envelope.kind, Envelope::Kind::Xz);
        QCOMPARE(chainFormOf(game.save), ChainForm::Flat);
        QCOMPARE(game.save.saveData->vassalVersion, u"3.8.1"_s);
        QCOMPARE(entry(game, u"other"_s), "mine");
        QVERIFY(entry(game, u"savedata"_s).contains("<extra1>x"));
    }

    void aFileIsConvertedForVassal37()
    {
        Session session = flatXzTable();
        session.startRecording(0);
        const Session log(reopened(must(bytesOfRecording(session, Audience::Vassal37)), tableModule()));
        QCOMPARE(log.game().save.envelope.kind, Envelope::Kind::Hex);
        QCOMPARE(log.form(), ChainForm::Nested);
        QVERIFY(log.game().save.steps[0].commands[0].toString().contains("\\\\\t"_L1));
        QVERIFY(log.game().save.saveData->vassalVersion.startsWith("3.7."_L1));
        QCOMPARE(described(lastState(log)), described(lastState(session)));
    }

    void aNewGameIsWrittenForEveryVersionWithItsBoards()
    {
        const Session session(openGame(samplePath(u"millers-ford.vmod"_s)));
        const Game game = reopened(must(bytesAsOpened(session)), session.game().module);
        QCOMPARE(chainFormOf(game.save), ChainForm::Nested);
        QCOMPARE(game.save.moduleData->name, game.module->name());
        QCOMPARE(textOf(game.save).count("BoardPicker") + textOf(game.save).count("bd\t"),
                 std::ssize(game.module->maps()));
        QVERIFY(textOf(game.save).contains("SETUP_STACK\t"));
        QCOMPARE(described(game.timeline[0].state), described(lastState(session)));
    }

    void aMissingModuleLosesNothing()
    {
        const Session log =
            must(ordered(tableSession({{"CHAT* x"}}),
                         u"{'do':'global','name':'VP','value':4},{'do':'turn','to':'next'}"_s));
        const Session blind(
            reopened(must(bytesAsOpened(log)),
                     Module::standIn(u"Test"_s, {u"Main"_s, u"Side"_s, u"Hand"_s}, Module::OpenMaps::First)));
        const QString move = u"{'do':'move','piece':2,'x':150,'y':150}"_s;
        const Game saved = reopened(must(bytesOfStep(must(ordered(blind, move)), 4)), tableModule());
        QCOMPARE(described(saved.timeline[0].state), described(lastState(must(ordered(log, move)))));
    }

    void aPieceOnAMissingMapStaysOnIt()
    {
        const Session start(
            makeGame(tableModule(), {addPiece("1", "Far", "Annex;5;6", {{"label;;;10", ""}})}));
        const Session edited =
            must(ordered(start, u"{'do':'set','piece':1,'trait':0,'value':'x'}"_s, referee()));
        QVERIFY(textOf(reopened(must(bytesAsOpened(edited)), tableModule()).save).contains("x\tAnnex;5;6"));
    }

    void aSeriesIsWrittenWhole()
    {
        const QTemporaryDir folder;
        Session session = tableSession();
        for (const QLatin1StringView place : {"B2"_L1, "C3"_L1}) {
            session.startRecording(session.lastStep());
            session = must(ordered(session, u"{'do':'move','piece':2,'to':'%1'}"_s.arg(place)));
            writeFile(folder.filePath(place + ".vlog"_L1), must(bytesOfRecording(session)));
        }
        const Session series =
            must(ordered(Session(must(Game::open({.path = folder.path(), .module = tableModule()}, {}))),
                         u"{'do':'delete','piece':1}"_s));
        const Session log(reopened(must(bytesAsOpened(series)), tableModule()));
        QCOMPARE(log.lastStep(), 3);
        QCOMPARE(described(lastState(log)), described(lastState(series)));
        QCOMPARE(described(
                     reopened(must(bytesOfStep(series, series.lastStep())), tableModule()).timeline[0].state),
                 described(lastState(series)));
    }
};

HEXLENS_TEST(WritersTest, writers)

} // namespace hexlens::test

#include "writers_test.moc"
