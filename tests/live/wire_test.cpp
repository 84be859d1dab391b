#include "core/archive/zip_writer.h"
#include "core/live/peer_channel.h"
#include "core/net/address.h"
#include "tests/session/any_order.h"

namespace hexlens::test {

class WireTest : public QObject {
    Q_OBJECT

private slots:
    static void propertiesAreEscapedAsJavaDoes()
    {
        const live::Properties info{{u"a b"_s, u" grün/1=|x #"_s}};
        QCOMPARE(live::writeProperties(info), u"a\\ b=\\ gr\\u00FCn/1\\=\\|x \\#");
        QCOMPARE(live::readProperties(u"id=old|name=Ann|id=new").value(u"id"_s), u"new");
    }

    static void anyPropertiesReadBack()
    {
        QVERIFY(rc::check([] {
            const live::Properties info{{u'k' + awkwardText(), awkwardText() + u'='},
                                        {u"name"_s, awkwardText()}};
            const QString text = live::writeProperties(info);
            RC_ASSERT(!text.contains(u'\n') && !text.contains(u'\t'));
            RC_ASSERT(live::readProperties(text) == info);
        }));
    }

    static void linesAreTheSameHoweverTheyAreCut()
    {
        const QByteArray stream = "one\ntwo\r\n\nthree\rfour\nunfinished";
        for (qsizetype size = 1; size <= stream.size(); ++size) {
            live::LineReader reader;
            QList<QByteArray> lines;
            for (qsizetype at = 0; at < stream.size(); at += size)
                lines += must(reader.take(stream.mid(at, size)));
            QCOMPARE(lines, (QList<QByteArray>{"one", "two", "three", "four"}));
        }
    }

    static void anEndlessLineIsRefused()
    {
        live::LineReader reader;
        QVERIFY(reader.take("12345", 8));
        const QString error = errorOf(reader.take("6789", 8));
        VERIFY_CONTAINS(error, u"more than 8");
        QCOMPARE(reader.unfinishedBytes(), 0);
    }

    static void anyMessageFitsOnOneLine()
    {
        for (const QByteArray& message :
             {"CHATtwo\nlines"_ba, QByteArray(5000, 'x'), "LIST\tforged"_ba, "!ZIP!no"_ba}) {
            const QByteArray line = live::packedMessage(message);
            QVERIFY(line.startsWith("!ZIP!") && !line.contains('\n'));
            QCOMPARE(must(live::unpackedMessage(line)), message);
        }
        QCOMPARE(live::packedMessage("CHATshort"), "CHATshort");
    }

    static void aBadArchiveIsRefused()
    {
        QVERIFY(!live::unpackedMessage("!ZIP!bm8gemlw"));
        const QByteArray bomb =
            must(packZip({{u"Dummy"_s, QByteArray(live::longestUnpackedMessage + 1, 'x')}}));
        VERIFY_CONTAINS(errorOf(live::unpackedMessage("!ZIP!" + bomb.toBase64())), u"would unpack");
    }

    static void aPeerTakesOnTheOthersRoom()
    {
        QList<QByteArray> sent;
        live::PeerChannel channel(u"xyzzy"_s, [&](const QByteArray& line) { sent.append(line); });
        channel.greet(live::Person::ourselves(u"Ann"_s, {}));
        QVERIFY(std::holds_alternative<live::Channel::Nothing>(channel.hear("CHAT CHATbefore any greeting")));
        QVERIFY(
            std::holds_alternative<live::Channel::Trouble>(channel.hear("HELO 127.0.0.1:5050/other id=a")));
        channel.hear("HELO 127.0.0.1:5050/xyzzy id=a|name=Bruno|room=Hauptraum");
        QVERIFY(sent.last().startsWith("NAME ") && sent.last().contains("room=Hauptraum"));
        QCOMPARE(channel.rooms().first().people.first().name, u"Bruno");
    }

    static void addressesAreReadAsPeopleTypeThem()
    {
        QCOMPARE(must(live::Address::parse(u" Club.Example "_s)).toString(), u"club.example:5050");
        QCOMPARE(must(live::Address::parse(u"[::1]:7"_s)).toString(), u"[::1]:7");
        for (const QString& text : {u""_s, u"a:b"_s, u"a:70000"_s, u"me@there"_s, u"http://there"_s})
            QVERIFY2(!live::Address::parse(text), qUtf8Printable(text));
        for (const QString& text : {u"Official"_s, u"GAME.vassalengine.org.:5050"_s})
            QVERIFY(must(live::Address::parse(text)).isOfficial());
    }
};

HEXLENS_TEST(WireTest, wire)

} // namespace hexlens::test

#include "wire_test.moc"
