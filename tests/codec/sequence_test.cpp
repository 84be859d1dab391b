#include "core/codec/chain.h"
#include "core/codec/sequence.h"
#include "tests/support/test.h"

namespace hexlens::test {
namespace {

using Texts = QList<QByteArray>;

Texts textsOf(const QList<Slice>& slices)
{
    Texts texts;
    for (const Slice& slice : slices)
        texts.append(slice.view().toByteArray());
    return texts;
}

QByteArray awkwardText()
{
    return QByteArray::fromStdString(
        *rc::gen::scale(0.15, rc::gen::container<std::string>(rc::gen::element('a', ';', '\t', '\\', '\''))));
}

Texts awkwardTexts()
{
    Texts texts(*rc::gen::inRange(1, 8));
    std::ranges::generate(texts, awkwardText);
    return texts;
}

/// Each level takes one or more traits, so that the chain is nested, flat or mixed.
QByteArray mixedChain(const Texts& parts)
{
    if (parts.size() == 1)
        return parts.first();
    const qsizetype here = *rc::gen::inRange<qsizetype>(1, parts.size());
    return joinSequence(parts.first(here) + Texts{mixedChain(parts.sliced(here))}, '\t');
}

Texts splitLevelByLevel(const QByteArray& text)
{
    Texts fields = textsOf(splitSequence(Slice(text), '\t'));
    if (fields.size() == 1 || text.startsWith("piece;"))
        return {text};
    const QByteArray rest = fields.takeLast();
    return fields + splitLevelByLevel(rest);
}

} // namespace

class SequenceTest : public QObject {
    Q_OBJECT

private slots:
    void splittingUndoesJoining()
    {
        QVERIFY(rc::check([] {
            const Texts fields = awkwardTexts();
            const QByteArray text = joinSequence(fields, ';');
            RC_ASSERT(textsOf(splitSequence(Slice(text), ';')) == fields);
            RC_ASSERT(joinSequence(splitSequence(QString::fromUtf8(text), ';'), ';').toUtf8() == text);
        }));
        QCOMPARE(splitSequence(u"", ';').size(), 1);
        QCOMPARE(splitList(u"").size(), 0);
    }

    void splitsChainsInOnePassAsLevelByLevel()
    {
        QVERIFY(rc::check([] {
            const Texts parts = awkwardTexts() + Texts{"piece;" + awkwardText()};
            for (const QByteArray& chain : {joinChain(parts, ChainForm::Nested),
                                            joinChain(parts, ChainForm::Flat), mixedChain(parts)}) {
                RC_ASSERT(splitLevelByLevel(chain) == parts);
                RC_ASSERT(textsOf(splitTypeChain(Slice(chain))) == parts);
            }
        }));
    }

    void splitsStatesByTheirLength()
    {
        QVERIFY(rc::check([] {
            const Texts parts = awkwardTexts();
            RC_ASSERT(textsOf(splitStateChain(Slice(mixedChain(parts)), parts.size())) == parts);
        }));
    }

    void splitsAnyText()
    {
        QVERIFY(rc::check([] {
            const QByteArray text = awkwardTexts().join();
            RC_ASSERT(textsOf(splitTypeChain(Slice(text))).join().count('a') == text.count('a'));
        }));
    }

    void agreesWithVassal()
    {
        REQUIRE_CORPUS();
        const QList<QJsonObject> rows =
            parseJsonLines(readFile(corpusPath(u"vassal/vectors/sequence-encoder.jsonl"_s)));
        QVERIFY(!rows.isEmpty());
        for (const QJsonObject& row : rows) {
            const char delimiter = row[u"delimiter"].toString().front().toLatin1();
            const QString encoded = row[u"encoded"].toString();
            const QStringList tokens = row[u"tokens"].toVariant().toStringList();
            QCOMPARE(splitSequence(encoded, delimiter), row[u"decoded"].toVariant().toStringList());
            if (tokens.isEmpty())
                continue;
            QCOMPARE(splitSequence(joinSequence(tokens, delimiter), delimiter), tokens);
            // Unlike VASSAL, we quote a field that ends in a backslash.
            if (std::ranges::none_of(tokens, [](const QString& token) { return token.endsWith(u'\\'); }))
                QCOMPARE(joinSequence(tokens, delimiter), encoded);
        }
    }
};

HEXLENS_TEST(SequenceTest, sequence)

} // namespace hexlens::test

#include "sequence_test.moc"
