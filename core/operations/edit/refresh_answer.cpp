#include "core/operations/edit/refresh_answer.h"

#include "core/base/json.h"
#include "core/operations/text_table.h"

namespace hexlens::operations {

Answer answerAbout(const Refresh& refresh)
{
    using Outcome = RefreshRow::Outcome;
    const QStringList outcomes{u"same"_s, u"updated"_s, u"unmatched"_s, u"loss"_s};
    const QStringList changes{u"added"_s, u"removed"_s, u"changed"_s, u"lost"_s};
    Answer answer;
    QList<QStringList> table;
    for (const RefreshRow& row : refresh.rows) {
        QJsonArray fields;
        for (const TraitUpdate& update : row.updates)
            fields.append(
                QJsonObject{{"trait"_L1, update.trait}, {"change"_L1, changes[qToUnderlying(update.kind)]}});
        answer.rows.append({{"id"_L1, textOrNull(row.id.text())},
                            {"name"_L1, textOrNull(row.name)},
                            {"outcome"_L1, outcomes[qToUnderlying(row.outcome)]},
                            {"fields"_L1, fields},
                            {"text"_L1, textOrNull(row.explanation())}});
        if (row.outcome != Outcome::Same)
            table.append({row.id.text(), row.name, row.explanation()});
    }
    answer.text = (table.isEmpty() ? QString() : alignedTable(table).trimmed() + u'\n') + refresh.summary();
    return answer;
}

Answer answerAbout(const UpdatedSetUps& setUps, const Call& call)
{
    for (const QString& name : setUps.passedOver)
        call.warn(
            Tr::tr("The set-up \"%1\" stays as it is, since it is a log, is damaged or shares its name.")
                .arg(name));
    Answer all;
    for (const auto& [name, refresh] : setUps.updated) {
        Answer one = answerAbout(refresh);
        all.text += u"%1\n%2\n\n"_s.arg(printable(name), one.text);
        for (QJsonObject& row : one.rows)
            row.insert("setup"_L1, name);
        all.rows += one.rows;
    }
    return all;
}

QString refusalOfLoss()
{
    return Tr::tr("Nothing was written, since some state would be lost. To accept that, add --allow-loss.");
}

} // namespace hexlens::operations
