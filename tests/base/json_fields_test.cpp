#include "core/base/json_fields.h"
#include "tests/support/test.h"

#include <QJsonDocument>

namespace hexlens::test {

class JsonFieldsTest : public QObject {
    Q_OBJECT

    /// What is read of an object with the fields `name`, `count`, `exact` and `way`, or the fault.
    static QString readingOf(QByteArray json)
    {
        JsonFields fields(QJsonDocument::fromJson(json.replace('\'', '"')).object());
        const QStringList values{fields.neededText("name"), QString::number(fields.wholeNumber("count", 1)),
                                 fields.flag("exact") ? u"exact"_s : u"snaps"_s,
                                 QString::number(fields.choice("way", {u"up"_s, u"down"_s}))};
        const Result<void> checked = fields.check();
        return checked ? values.join(u' ') : checked.error().message;
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("{'name': 'a', 'count': 3, 'exact': true, 'way': 'down'}") << u"a 3 exact 1"_s;
        QTest::newRow("{'name': 7, 'count': ' +3', 'exact': 'TRUE', 'way': ' Down'}") << u"7 3 exact 1"_s;
        QTest::newRow("{'name': 'a', 'count': null, 'exact': null, 'comment': []}") << u"a 1 snaps 0"_s;
        QTest::newRow("{'name': null}") << u"\"name\" is missing."_s;
        QTest::newRow("{'nmae': 'a'}") << u"There is no field \"nmae\". Did you mean \"name\"?"_s;
        QTest::newRow("{'name': []}") << u"\"name\" must be text or a number."_s;
        QTest::newRow("{'name': 'a', 'count': 1.5}") << u"\"count\" must be a whole number."_s;
        QTest::newRow("{'name': 'a', 'count': 1e12}") << u"\"count\" must be a whole number."_s;
        QTest::newRow("{'name': 'a', 'exact': 1}") << u"\"exact\" must be true or false."_s;
        QTest::newRow("{'name': 'a', 'way': 'sideways'}") << u"\"way\" must be one of: up, down."_s;
    }

    void reads() { QTEST(readingOf(QTest::currentDataTag()), "expected"); }
};

HEXLENS_TEST(JsonFieldsTest, json_fields)

} // namespace hexlens::test

#include "json_fields_test.moc"
