#include "tests/cli/program.h"

#include <QJsonArray>

namespace hexlens::test {

/// `new`, `menu`, and orders in play.
class PlayingVerbsTest : public QObject {
    Q_OBJECT

    Run asRed(const QString& arguments, QByteArray orders = {}) const
    {
        return m_cli.run(arguments, orders.replace('\'', '"'), u"secret"_s);
    }

    Program m_cli;

private slots:
    void initTestCase()
    {
        writeFile(m_cli.path(u"ford.vmod"_s), readFile(samplePath(u"millers-ford.vmod"_s)));
        QCOMPARE(asRed(u"new ford.vmod --side red --name Rosa -o new.vsav"_s).exit, 0);
    }

    void aNewGameSeatsThePlayer()
    {
        VERIFY_CONTAINS(asRed(u"info new.vsav"_s).out, u"Rosa");
        VERIFY_CONTAINS(asRed(u"new ford.vmod --side Rad --name Rosa -o x.vsav"_s).err, u"Red");
        VERIFY_CONTAINS(asRed(u"new ford.vmod --use-board Battlefield=Moon -o x.vsav"_s).err,
                        u"no board \"Moon\"");
        VERIFY_CONTAINS(m_cli.run(u"new ford.vmod --side Red --name Rosa -o x.vsav"_s).err, u"password");
        QCOMPARE(asRed(u"new new.vsav -o x.vsav"_s).exit, 2);
        QVERIFY(!QFileInfo::exists(m_cli.path(u"x.vsav"_s)));
    }

    void menusAreListed()
    {
        VERIFY_CONTAINS(asRed(u"menu new.vsav --piece Grenadiers"_s).out, u"Ctrl+F");
        QCOMPARE(asRed(u"menu new.vsav --deck discards --json"_s).json().at(0)["text"_L1],
                 u"Shuffle into Events"_s);
        VERIFY_CONTAINS(asRed(u"menu new.vsav"_s).out, u"2d6");
    }

    void aTurnIsWrittenAsALog()
    {
        const QByteArray orders = "[{'do':'command','piece':'Grenadiers','text':'Flip'},{'do':'roll'},{'do':'"
                                  "draw','deck':'Events','map':'Red hand'}]";
        const QJsonObject preview = asRed(u"apply new.vsav --orders - --dry-run"_s, orders).json().at(0);
        QCOMPARE(preview["chat"_L1].toArray().size(), 1);
        VERIFY_CONTAINS(preview["withheld"_L1].toString(), u"Order 2");

        const QJsonObject played = asRed(u"apply new.vsav --orders - -o turn.vlog"_s, orders).json().at(0);
        QCOMPARE(played["added"_L1].toArray().size(), 1);
        QCOMPARE(asRed(u"steps turn.vlog --json"_s).json().size(), 3);
        VERIFY_CONTAINS(asRed(u"dice turn.vlog"_s).out, u"Rosa");
    }
};

HEXLENS_TEST(PlayingVerbsTest, playing_verbs)

} // namespace hexlens::test

#include "playing_verbs_test.moc"
