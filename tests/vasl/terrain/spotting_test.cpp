#include "core/render/module_pictures.h"
#include "core/render/vasl/spotting.h"
#include "tests/support/sketch.h"
#include "tests/vasl/terrain/own_board.h"

namespace hexlens::test {

/// Double-blind play in the village, where woods stand in C2 and C3, and a building of two levels in E4.
class SpottingTest : public QObject {
    Q_OBJECT

    /// A stack in the hex, from the bottom. Each piece is its name, its owner, and perhaps its kind and by
    /// whom it is hidden.
    Commands stack(const char* hex, const QList<QList<QByteArray>>& pieces) const
    {
        const los::Battlefield field = m_boards.field("bd 0 0 v");
        const QPoint point = field.map().frame().toMap(hexOf(field, QString::fromLatin1(hex)).centre);
        const QByteArray place =
            "Main;" + QByteArray::number(point.x()) + ';' + QByteArray::number(point.y());
        Commands commands;
        QByteArray members;
        for (const QList<QByteArray>& piece : pieces) {
            commands.append(
                addPiece(piece[0], piece[0], place,
                         {{"hide;", piece.value(3, "null")},
                          {"mark;Owner,DBCounterType", piece[1] + ',' + piece.value(2, "unit")}}));
            members += ';' + piece[0];
        }
        return commands << addStack(hex, place + members);
    }

    QString seenBy(const Viewpoint& viewpoint, const Commands& pieces) const
    {
        const Commands start{"bd\t0\t0\tv\t", "ENABLE_DOUBLE_BLIND:true", "DOUBLE_BLIND:Ann:red:red-DB",
                             "DOUBLE_BLIND:Bob:blue:blue-DB"};
        const GameView view(endOf(makeGame(m_module, start + pieces)), viewpoint);
        QStringList names;
        for (const Entity* piece : view.pieces())
            names.append(piece->piece.basicName());
        return names.join(u' ');
    }

    OwnBoards m_boards;
    Module::Pointer m_module;

private slots:
    void initTestCase()
    {
        Diagnostics ignored;
        m_module = must(Module::load(must(VassalFile::open(m_boards.module()->path())), measureImage, ignored,
                                     m_boards.folder().path(), {}, lineOfSightSpotter()));
    }

    void anEnemyShowsOnlyWhereAUnitSeesIt()
    {
        const Commands enemies = stack("A1", {{"Near", "Bob", "unit", "blue-DB"}})
                                 + stack("C4", {{"Behind", "Bob"}})
                                 + stack("B1", {{"Lurking", "Bob", "unit", "blue"}});
        QCOMPARE(seenBy(player("red"), enemies + stack("C1", {{"Eye", "Ann"}})), u"Eye Near");
        QCOMPARE(seenBy(player("red"), enemies + stack("C1", {{"Wire", "Ann", "common"}})), u"Wire");
        QCOMPARE(seenBy(player("blue"), enemies + stack("C1", {{"Eye", "Ann"}})), u"Behind Eye Lurking Near");
        QCOMPARE(seenBy({}, enemies + stack("C1", {{"Eye", "Ann"}})), QString());
    }

    void aUnitOnALevelCounterLooksFromThatLevel()
    {
        const Commands enemy = stack("A2", {{"Far", "Bob"}});
        QCOMPARE(seenBy(player("red"), enemy + stack("E4", {{"Eye", "Ann"}, {"Level2", "", "global"}})),
                 u"Eye Level2");
        QCOMPARE(seenBy(player("red"), enemy + stack("E4", {{"Level2", "", "global"}, {"Eye", "Ann"}})),
                 u"Eye Far Level2");
    }
};

HEXLENS_TEST(SpottingTest, spotting)

} // namespace hexlens::test

#include "spotting_test.moc"
