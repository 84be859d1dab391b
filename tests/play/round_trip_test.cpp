#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/play/hand/editable_fields.h"
#include "core/session/unpacking.h"
#include "tests/play/table.h"
#include "tests/session/any_order.h"

#include <QTemporaryDir>

namespace hexlens::test {
namespace {

Session randomlyEdited(Session session)
{
    const Viewpoint viewpoint{PlayerId(u"red-pw"_s), anyOf(QList{false, true})};
    for (int left = anyOf(QList{1, 4, 10}); left > 0; --left) {
        const Order order = anyOrder(GameView(lastState(session), viewpoint));
        session = session.edit(session.lastStep(), viewpoint, {order}).value_or(session);
    }
    return session;
}

std::string shown(const GameState& state)
{
    return described(state).join(u'\n').toStdString();
}

/// What VASSAL's Undo makes of the piece commands of a step, from their text alone.
Step inverseOf(const Step& step)
{
    Step inverse;
    for (const Slice& command : step.commands) {
        const QStringList f = splitSequence(command.toString(), '/');
        const QHash<QString, QStringList> inverses{
            {u"+"_s, {u"-"_s, f.value(1)}},
            {u"D"_s, f.mid(0, 2) + f.mid(3, 1) + f.mid(2, 1)},
            {u"M"_s, f.mid(0, 2) + f.mid(6, 4) + f.mid(2, 4) + f.mid(10)}};
        if (inverses.contains(f[0]))
            inverse.commands.prepend(Slice(joinSequence(inverses[f[0]], '/').toUtf8()));
    }
    return inverse;
}

std::string pieceStates(const GameState& state)
{
    const GameView everything(state, referee());
    QByteArray text;
    for (const Entity* piece : everything.pieces())
        text += command::write(addOf(state, state.entities[piece->handle])) + '\n';
    return text.toStdString();
}

Session tableIn(ChainForm form)
{
    const Session nested = tableSession();
    const SaveFile flat = must(SaveFile::fromText(saveText(lastState(nested), form), u"flat"_s));
    return form == ChainForm::Nested ? nested : Session(reopened(must(flat.toBytes()), tableModule()));
}

} // namespace

class RoundTripTest : public QObject {
    Q_OBJECT

private slots:
    void editsAreWrittenAndReadAgain()
    {
        const QList starts{tableIn(ChainForm::Nested), tableIn(ChainForm::Flat)};
        QVERIFY(rc::check([&] {
            const Session start = anyOf(starts);
            Session session = randomlyEdited(start);
            session.startRecording(session.lastStep());
            session = randomlyEdited(session);
            const std::string wanted = shown(lastState(session));
            RC_ASSERT(shown(reopened(must(bytesAsOpened(session)), tableModule()).timeline[0].state)
                      == wanted);
            if (session.lastStep() != session.recordingStart()) {
                const Session log(reopened(must(bytesOfRecording(session)), tableModule()));
                RC_ASSERT(log.lastStep() == session.lastStep() - *session.recordingStart());
                RC_ASSERT(shown(lastState(log)) == wanted);
                for (qsizetype step = 1; step <= log.lastStep(); ++step)
                    RC_ASSERT(log.game().timeline[step].outcome.diagnostics.isEmpty());
            }
            session.noteReplied(session);
            session = must(session.undone(start, session));
            RC_ASSERT(textOf(reopened(must(bytesAsOpened(session)), tableModule()).save)
                      == textOf(start.game().save));
        }));
    }

    void vassalsUndoTakesAnEditBack()
    {
        const Session start = tableSession();
        QVERIFY(rc::check([&] {
            const Order order = anyOrder(GameView(lastState(start), referee()));
            RC_PRE(!std::holds_alternative<order::Delete>(order.what)); // VASSAL undoes it from memory
            const Session edited = start.edit(0, referee(), {order}).value_or(start);
            RC_PRE(edited.isEdited());
            const Session undone = edited.with(1, {{}, {inverseOf(edited.game().timeline[1].step)}});
            RC_ASSERT(pieceStates(lastState(undone)) == pieceStates(lastState(start)));
        }));
    }

    void everyTraitTakesTheValueThatItHas()
    {
        const Game game = openGame(fixturePath(u"traits/posed.vsav"_s));
        const GameView view(game.timeline[0].state, referee());
        QSet<int> editors;
        for (const Entity* piece : view.pieces()) {
            for (const EditableField& field : editableFields(view, *piece)) {
                editors.insert(qToUnderlying(field.rule.editor));
                const order::SetField same{{piece->id}, field.trait, field.field, field.value};
                QCOMPARE(errorOf(planEdit(game.timeline[0].state, referee(), same)), QString());
            }
        }
        QVERIFY(editors.size() >= 7);
    }

    void textIsStoredAsTyped()
    {
        const Session start = tableSession();
        QVERIFY(rc::check([&] {
            const QString text = awkwardText();
            const QList<PieceId> ids{PieceId(u"1"_s)};
            Session session = must(
                start.edit(0, referee(),
                           {order::SetField{ids, qsizetype{0}, {}, text},
                            order::SetField{ids, u"Kind"_s, {}, text}, order::SetStored{ids, u"k"_s, text},
                            order::SetGlobal{u"Motto"_s, text}, order::SetNote{Note::Kind::Public, text}}));
            session.startRecording(0);
            for (const QByteArray& bytes : {must(bytesAsOpened(session)), must(bytesOfRecording(session))}) {
                const GameState state = lastState(Session(reopened(bytes, tableModule())));
                const Piece& piece = state.entities.find(ids[0])->piece;
                const QStringList read{QString::fromUtf8(piece.states[0]),
                                       piece.stateFields(2).values().value(0),
                                       piece.stateFields(8).values().last(),
                                       state.property(*state.module->properties().ofModule(u"Motto"_s)),
                                       state.notes.last().text};
                RC_ASSERT(read.join(u'#').toStdString() == QStringList(5, text).join(u'#').toStdString());
            }
        }));
    }

    void unpackingIsLossless()
    {
        const Session start = tableSession({{"CHAT\xff 50%", "CHAT-"}});
        QVERIFY(rc::check([&] {
            SaveFile save = reopened(must(bytesAsOpened(randomlyEdited(start))), tableModule()).save;
            save.otherEntries = {{u"../../out"_s, "a"}, {u"/abs\\x"_s, "b"}};
            const QTemporaryDir folder;
            must(unpack(save, folder.path()));
            RC_ASSERT(QDir(folder.path()).entryList(QDir::Files).size() == 4);
            const QString commands = folder.filePath(u"commands.txt"_s);
            if (anyOf(QList{false, true}))
                writeFile(commands, "\xef\xbb\xbf" + readFile(commands).replace("\n", " \r\n\r\n"));
            const SaveFile again = must(repack(folder.path()));
            RC_ASSERT(textOf(again) == textOf(save));
            RC_ASSERT(again.otherEntries.size() == 2);
            RC_ASSERT(again.otherEntries[0].name == save.otherEntries[0].name);
        }));
    }

    void stepsOfRealLogsAreSaved_data()
    {
        QTest::addColumn<QString>("path");
        QTest::newRow("fixture") << fixturePath(u"traits/long.vlog"_s);
        QTest::newRow("sample") << samplePath(u"millers-ford.vlog"_s);
    }
    void stepsOfRealLogsAreSaved()
    {
        QFETCH(const QString, path);
        const Session log(openGame(path));
        QVERIFY(log.lastStep() > 40);
        for (const qsizetype step : {qsizetype{0}, log.lastStep() / 2, log.lastStep()}) {
            const Game saved = reopened(must(bytesOfStep(log, step)), log.game().module);
            QCOMPARE(described(saved.timeline[0].state), described(log.game().timeline[step].state));
            QCOMPARE(saved.timeline.stepCount(), 0);
        }
    }
};

HEXLENS_TEST(RoundTripTest, round_trip)

} // namespace hexlens::test

#include "round_trip_test.moc"
