#include "core/base/diagnostics.h"
#include "core/base/near_matches.h"
#include "tests/support/test.h"

namespace hexlens::test {

class MessagesTest : public QObject {
    Q_OBJECT

private slots:
    void saysEachWarningOnce()
    {
        Diagnostics first;
        first.warn(Problem::MissingImage, u"a"_s);
        Diagnostics second = first;
        second.warn(Problem::BadData, u"b"_s);
        first.append(second);
        QCOMPARE(first.all(),
                 (QList<Diagnostic>{{Problem::MissingImage, u"a"_s}, {Problem::BadData, u"b"_s}}));
    }

    void suggestsNearNames()
    {
        const QStringList maps{u"Main Map"_s, u"Casualties"_s, u"Mini Map"_s};
        QCOMPARE(nearMatches(u"mian map"_s, maps).first(), u"Main Map");
        QCOMPARE(nearMatches(u"casual"_s, maps), QStringList{u"Casualties"_s});
        QCOMPARE(didYouMean(u"Hand of cards"_s, maps), QString());
    }
};

HEXLENS_TEST(MessagesTest, messages)

} // namespace hexlens::test

#include "messages_test.moc"
