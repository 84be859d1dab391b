#include "core/game/command.h"
#include "tests/support/sketch.h"

namespace hexlens::test {
namespace {

using namespace command;

/// Made of what the encodings treat specially.
QString trickyText()
{
    const std::vector<std::string> bits{"a", "B", "1", " ", "\t", "/", ";", ",", "|", "\\", "'", "é", "rev"};
    QString text;
    for (int count = *rc::gen::inRange(0, 6); count > 0; --count)
        text += QString::fromStdString(*rc::gen::elementOf(bits));
    return text;
}

bool coinFlip()
{
    return *rc::gen::arbitrary<bool>();
}

template <typename Value>
std::optional<Value> perhaps(const Value& value)
{
    return coinFlip() ? std::optional(value) : std::nullopt;
}

QPoint somePoint()
{
    return {*rc::gen::inRange(-9000, 9000), *rc::gen::inRange(-9000, 9000)};
}

QList<Command> oneOfEachKind()
{
    const auto text = trickyText;
    const auto piece = [&] { return PieceId(text()); };
    const auto player = [&] { return PlayerId(text()); };
    const auto bytes = [&] { return Slice(text().toUtf8()); };
    const auto lines = [&]() -> QString { return text() + u'\n' + text(); };
    // A save joins a property's name and its zone by TABs that it does not escape.
    const auto name = [&]() -> QString { return text().remove(u'\t'); };
    const auto levels = [] {
        return perhaps(std::pair(*rc::gen::inRange(-6, 12) / 2.0, *rc::gen::inRange(-6, 12) / 2.0));
    };
    return {Add{piece(), bytes(), bytes()},
            Remove{piece()},
            Change{piece(), bytes(), perhaps(bytes())},
            Move{piece(), text(), somePoint(), perhaps(piece()), text(), somePoint(), perhaps(piece()),
                 perhaps(player())},
            SetBoards{text(), {{text(), coinFlip(), somePoint()}, {text(), coinFlip(), somePoint()}}},
            SetBoards::ofVasl({{.name = u"04"_s, .version = u"6.1"_s}}),
            SetProperty{name(), text(), text()},
            SetProperty{name(), text(), {}, {name(), name(), name()}},
            SetProperty{text(), text(), text(), {}, text()},
            SetTurn{text(), text()},
            Player{player(), text(), text()},
            Leave{player()},
            Note{Note::Kind::Scenario, lines()},
            Note{Note::Kind::Public, lines()},
            Note{Note::Kind::Private, lines(), player()},
            Note{Note::Kind::Delayed, lines(), player(), text(), coinFlip(), {text(), text()}},
            Chat{text()},
            DrawThread{text(), QLine(somePoint(), somePoint()), levels()},
            DrawThread{text(), std::nullopt, levels(), QLine(somePoint(), somePoint())},
            Flare{text(), somePoint()},
            PlaySound{text()},
            ShowDice{text(), {*rc::gen::inRange(0, 9), *rc::gen::inRange(0, 9)}},
            UseExtension{text(), text()},
            BeginSave{},
            EndSave{},
            UndoMark{coinFlip()},
            Transient{Slice("CHECK\t" + text().toUtf8())},
            Kept::piecesAreSetUp(),
            Kept::startupCommandHasRun(*rc::gen::inRange(0, 9)),
            Unknown{u"Custom"_s, Slice("Custom\t" + text().toUtf8())}};
}

} // namespace

class CommandTextTest : public QObject {
    Q_OBJECT

private slots:
    void readingWhatWasWrittenGivesItBack()
    {
        QVERIFY(rc::check([] {
            QSet<std::size_t> kinds;
            for (const Command& written : oneOfEachKind()) {
                const QByteArray text = write(written);
                RC_LOG() << text.toStdString() << '\n';
                const Result<Command> read = parse(Slice(text));
                const bool isSame = read && *read == written;
                RC_ASSERT(isSame);
                kinds.insert(written.index());
            }
            RC_ASSERT(std::cmp_equal(kinds.size(), std::variant_size_v<Command>));
        }));
    }

    /// A reader and a writer could agree with each other, and not with VASSAL.
    void writesAsVassalDoes()
    {
        const PieceId id(u"7"_s);
        const QLine line(1, 2, 3, 4);
        const std::vector<std::pair<Command, QByteArray>> cases{
            {Add{id, Slice("piece;;;a/b;"_ba), Slice("null;0;0;"_ba)}, "+/7/piece;;;a\\/b;/null;0;0;"},
            {Remove{id}, "-/7"},
            {Change{id, Slice("new"_ba), Slice("old"_ba)}, "D/7/new/old"},
            {Move{id, u"Main"_s, {1, 2}, PieceId(u"8"_s), Move::noMap, {3, 4}, {}, PlayerId(u"pw"_s)},
             "M/7/Main/1/2/8/null/3/4/null/pw"},
            {SetBoards{u"Main"_s, {{u"One"_s, true, {0, 1}}}}, "MainBoardPicker\tOne/rev\t0\t1"},
            {SetProperty{u"VP"_s, u"2"_s, u"Module"_s}, "GlobalProperty\t;VP;2;Module"},
            {SetProperty{u"VP"_s, u"2"_s, u"Main"_s, {}, u"1"_s}, "MutableProperty\tVP\t1\t2\tMain"},
            {SetTurn{SetTurn::idOf(0), u"0|1"_s}, "TURNTurnTracker0\t0|1"},
            {Player{PlayerId(u"pw"_s), u"Ann"_s, {}}, "PLAYER\tpw\tAnn\t<observer>"},
            {Note{Note::Kind::Public, u"a\nb"_s}, "PNOTES\ta|b"},
            {DrawThread{u"T"_s, line}, "LOS\tT\t1\t2\t3\t4\tfalse\ttrue\tfalse"},
            {DrawThread{u"T"_s, {}, {}, line}, "LOS\tT\t1\t2\t3\t4\tfalse\tfalse\ttrue"},
            {DrawThread{u"T"_s, line, std::pair(1.5, 0.0)}, "LOS\tT\t1\t2\t3\t4\tfalse\ttrue\t1.5\t0.0"},
            {PlaySound{u"bang.wav"_s}, "AUDIO\tbang.wav"},
            {UndoMark{false}, "UNDO\tfalse"},
            {Kept::startupCommandHasRun(1), "SGKC\tSGKC1\ttrue"}};
        for (const auto& [value, text] : cases)
            QCOMPARE(write(value), text);
    }

    void aStepTellsItsSounds()
    {
        const Game game = makeGame(makeModule(plainMap("Main")), {}, {{"AUDIO\tshot.wav", "AUDIO\thit.wav"}});
        QCOMPARE(game.timeline[1].outcome.sounds, QStringList({u"shot.wav"_s, u"hit.wav"_s}));
    }
};

HEXLENS_TEST(CommandTextTest, command_text)

} // namespace hexlens::test

#include "command_text_test.moc"
