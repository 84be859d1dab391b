#include "core/codec/sequence.h"
#include "core/game/state_writer.h"
#include "core/session/writers.h"
#include "tests/fuzz/target.h"
#include "tests/fuzz/uses.h"

namespace hexlens::fuzz {
namespace {

void checkSequenceLaws(const QByteArray& input, char delimiter)
{
    const QList<QByteArray> fields = input.split(',');
    const QList<Slice> again = splitSequence(Slice(joinSequence(fields, delimiter)), delimiter);
    require(
        std::ranges::equal(
            fields, again, {}, [](const QByteArray& field) { return QByteArrayView(field); }, &Slice::view),
        "splitting undoes joining");
    require(splitSequence(Slice(input), delimiter).size()
                == splitSequence(QString::fromLatin1(input), delimiter).size(),
            "bytes and text split alike");
}

/// The input is the text of a log of the fixture's module.
class CommandsTarget final : public Target {
public:
    QList<QByteArray> seeds() const override
    {
        QList<QByteArray> components;
        for (const Slice& command : m_log.save.start.commands.mid(1, m_log.save.start.commands.size() - 2)) {
            if (!command.view().startsWith("+/"))
                components.append(command.view().toByteArray());
        }
        const QList<QByteArray> pieces{
            "TableBoardPicker\tFelt\t0\t0",
            "PLAYER\tred\tRosa\tRed",
            test::addPiece("1", "A", "Table;50;50", {{"obs;70,130;;Mask;G;?;player:", "red;"}}),
            test::addPiece("2", "B", "Table;50;50", {{"hide;;Hide;;player:", "null"}}),
            test::addPiece("3", "C", "Table;90;90"),
            "+/4/stack/Table;50;50;1;2",
            "+/5/deck;true;0,0,0;40;40;Always;Always;true;true;true;;;;Draw/Table;90;90;true;3"};
        QList<QByteArray> texts{test::gameText(components)};
        for (const QByteArray& step : seedLines(u"commands.txt"_s))
            texts.append(test::gameText(pieces, {step.split('~')}));
        for (qsizetype step = 1; step < m_log.save.steps.size(); step += 100)
            texts.append(test::gameText(piecesChangedIn(step)) + logText({m_log.save.steps[step]}));
        return texts;
    }

    bool run(const QByteArray& input) const override
    {
        for (const char delimiter : {commandSeparator, '/', ';'})
            checkSequenceLaws(input, delimiter);
        const Result<SaveFile> save = SaveFile::fromText(input, u"a.vlog"_s);
        if (!save)
            return false;
        require(save->textWithSteps(save->steps.size(), {}) == input, "a log is written as it was read");
        const Game game = gameOf(m_log.module, *save);
        showGame(game, input.size() % 2 == 0 ? test::referee() : test::player("blue"));
        if (!isOneIn(4, input))
            return true;
        showOverview(game, {});
        const Result<QByteArray> position = bytesOfStep(Session(game), game.timeline.stepCount());
        require(position || !position.error().message.isEmpty(), "a save that fails says why");
        return true;
    }

private:
    /// The Add commands of the pieces that one of the log's steps names.
    QList<QByteArray> piecesChangedIn(qsizetype step) const
    {
        const QString text = QString::fromUtf8(logText({m_log.save.steps[step]}));
        const GameState& before = m_log.timeline[step].state;
        QList<QByteArray> commands;
        for (const Entity* entity : inSavingOrder(before.entities)) {
            if (entity->isPiece() && text.contains(entity->id.text()))
                commands.append(command::write(addOf(before, *entity)));
        }
        return commands.mid(0, 3);
    }

    Game m_log = test::openGame(test::fixturePath(u"traits/long.vlog"_s));
};

} // namespace

std::unique_ptr<Target> commandsTarget()
{
    return std::make_unique<CommandsTarget>();
}

} // namespace hexlens::fuzz
