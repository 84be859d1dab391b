#include "tests/support/trial.h"

#include "core/render/module_pictures.h"
#include "tests/support/boards.h"

#include <QDir>

namespace hexlens::test {
namespace {

QByteArray trialModule()
{
    const auto slot = [](const QByteArray& kind, const QByteArray& name, const QByteArray& maskedBy) {
        return '<' + kind + " entryName='" + name + "' gpid='" + name + "'>"
               + addCard("null", name, "null;0;0", maskedBy) + "</" + kind + '>';
    };
    QByteArray setUp = "<DrawPile name='Cards' x='750' y='550' width='60' height='60' faceDown='Always' "
                       "shuffle='Via right-click Menu'>";
    for (const char* name : {"Ambush", "Bridge", "Courier", "Deserters", "Eclipse", "Fog"})
        setUp += slot("CardSlot", name, "null");
    setUp += "</DrawPile><SetupStack x='50' y='550'>" + slot("PieceSlot", "Tiger", "pw-blue")
             + "</SetupStack><SetupStack x='150' y='550'>" + slot("PieceSlot", "Dummy", "pw-blue")
             + "</SetupStack>";
    return moduleBytes(
        plainMap("Main", setUp) + plainMap("Red hand", {}, "PlayerHand side='Red'")
            + plainMap("Blue hand", {}, "PlayerHand side='Blue'")
            + "<DiceButton name='2d6' text='2d6'/><NotesWindow/>"
              "<DiceButton name='Lot' text='Lot' nDice='1' nSides='1000000000'/>"
              "<GlobalProperties><GlobalProperty name='Score' initialValue='0'/></GlobalProperties>",
        {{u"images/unit.png"_s, pngBytes(filledImage({40, 40}, colour::stone))}});
}

void writeExtension(const QDir& folder)
{
    writeFile(
        folder.filePath(u"trial_ext/annex.vmdx"_s),
        must(packZip({{u"extensiondata"_s, ""},
                      {u"buildFile.xml"_s,
                       "<ModuleExtension module='Test'><ExtensionElement target=''>" + plainMap("Reserve")
                           + "</ExtensionElement><ExtensionElement target=''><GlobalProperties>"
                             "<GlobalProperty name='Fuel' initialValue='9'/></GlobalProperties>"
                             "</ExtensionElement></ModuleExtension>"}})));
}

} // namespace

QByteArray addCard(const QByteArray& id, const QByteArray& name, const QByteArray& place,
                   const QByteArray& maskedBy)
{
    return addPiece(id, name, place, {{"obs;70,130;;Turn over;B;Back;player:", maskedBy + ';'}});
}

Commands deckOfCards(const Commands& ids)
{
    Commands commands;
    for (const QByteArray& id : ids)
        commands.append(addCard(id, "Card " + id, "Main;750;550"));
    return commands << "+/deck/deck;true;0,0,0;60;60;Always;Via right-click Menu;true;false;true;;;;Cards/"
                       "Main;750;550;true;"
                           + ids.join(',');
}

Commands twoUnits(const QByteArray& scoutsPlace)
{
    return {addPiece("1", "Scout", scoutsPlace, {}, "unit.png"),
            addPiece("2", "Guard", "Main;150;50", {}, "unit.png")};
}

Trial::Trial()
{
    writeFile(path(u"trial.vmod"_s), trialModule());
}

QString Trial::path(const QString& name) const
{
    return QDir::cleanPath(QFileInfo(m_folder.path()).canonicalFilePath() + "/game/"_L1 + name);
}

void Trial::writeGame(const QString& name, const Commands& commands, const QList<Commands>& steps) const
{
    const Commands table{"PLAYER\tpw-red\tRosa\tRed",         "PLAYER\tpw-blue\tBruno\tBlue",
                         "MainBoardPicker\tBoard\t0\t0",      "Red handBoardPicker\tBoard\t0\t0",
                         "Blue handBoardPicker\tBoard\t0\t0", "SETUP_STACK\t"};
    writeFile(path(name), savedGameBytes(gameText(commands + table, steps)));
}

void Trial::writeSeries() const
{
    const auto square = [](int row) { return "Main;50;" + QByteArray::number(50 + 100 * row); };
    for (int turn = 1; turn <= 3; ++turn)
        writeGame(u"logs/%1.vlog"_s.arg(turn), twoUnits(square(turn - 1)),
                  {{movePiece("1", square(turn), "null", "pw-blue")},
                   {"CHAT<Bruno> - turn " + QByteArray::number(turn)}});
}

void Trial::installExtension() const
{
    writeExtension(path());
}

Game Trial::openWithExtension(const QStringList& names) const
{
    const QDir opponent(m_folder.filePath(u"opponent"_s));
    writeFile(opponent.filePath(u"trial.vmod"_s), trialModule());
    writeExtension(opponent);
    OpenRequest request{.path = path(names.first()), .modulePath = opponent.filePath(u"trial.vmod"_s)};
    for (const QString& later : names.mid(1))
        request.laterLogs.append(path(later));
    return must(Game::open(request, {measureImage}));
}

QList<QByteArray> stepTexts(const Game& game, qsizetype from)
{
    QList<QByteArray> texts;
    for (qsizetype step = from + 1; step <= game.timeline.stepCount(); ++step) {
        Commands commands;
        for (const Slice& text : game.timeline[step].step.commands)
            commands.append(text.view().toByteArray());
        if (!commands.isEmpty())
            texts.append(commands.join('\n'));
    }
    return texts;
}

} // namespace hexlens::test
