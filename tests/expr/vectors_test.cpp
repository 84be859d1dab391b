#include "core/expr/filter.h"
#include "core/expr/format.h"
#include "tests/support/test.h"

namespace hexlens::test {

/// Compares with the answers of VASSAL's own engine.
class VectorsTest : public QObject {
    Q_OBJECT

    static Result<QString> answerTo(const QJsonObject& vector)
    {
        QHash<QString, QString> values;
        const QJsonObject properties = vector[u"properties"].toObject();
        for (const QString& name : properties.keys())
            values.insert(name, properties[name].toString());
        const FixedScope scope(values);
        const QString kind = vector[u"kind"].toString();
        const QString text = vector[u"expression"].toString();
        if (kind != u"filter")
            return Format(text).evaluate(scope,
                                         kind == u"localized" ? UnknownName::Nothing : UnknownName::Itself);
        const auto accepted = Filter(text).accepts(scope);
        TRY(accepted);
        return QVariant(*accepted).toString();
    }

    static void compareAll(const QList<QJsonObject>& vectors)
    {
        QVERIFY(!vectors.isEmpty());
        qsizetype agreed = 0;
        for (const QJsonObject& vector : vectors) {
            const auto answer = answerTo(vector);
            const QString expected =
                vector[u"error"].toBool() ? u"(error)"_s : vector[u"result"].toVariant().toString();
            if (answer.value_or(u"(error)"_s) == expected)
                ++agreed;
            else
                qWarning() << vector << "gave" << answer.value_or(errorOf(answer));
        }
        qInfo() << agreed << "of" << vectors.size() << "agree";
        QCOMPARE(agreed, vectors.size());
    }

private slots:
    void agreesWithVassal()
    {
        compareAll(parseJsonLines(readFile(fixturePath(u"expressions/answers.jsonl"_s))));
    }

    /// The corpus adds the expressions of published modules, which are not ours to keep.
    void agreesWithVassalOnPublishedModules()
    {
        REQUIRE_CORPUS();
        compareAll(parseJsonLines(readFile(corpusPath(u"vassal/vectors/expressions.jsonl"_s))));
    }
};

HEXLENS_TEST(VectorsTest, vectors)

} // namespace hexlens::test

#include "vectors_test.moc"
