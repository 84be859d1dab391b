#include "core/operations/operation.h"
#include "core/operations/text_table.h"
#include "core/queries/summary.h"

#include <QJsonArray>

namespace hexlens::operations {
namespace {

QString infoText(const QJsonObject& info)
{
    QList<QStringList> rows;
    const auto add = [&](const QString& title, const QJsonValue& value) {
        if (!value.isNull())
            rows.append({title, value.toVariant().toString()});
    };
    const auto addEach = [&](const QString& title, QLatin1StringView key, const auto& describe) {
        QString heading = title;
        for (const QJsonValueConstRef item : info[key].toArray())
            rows.append({std::exchange(heading, {}), describe(item.toObject())});
    };
    const QJsonObject module = info["module"_L1].toObject();
    add(Tr::tr("Kind"), info["kind"_L1]);
    add(Tr::tr("Module"), u"%1 %2"_s.arg(module["name"_L1].toString(), module["version"_L1].toString()));
    add(Tr::tr("Module file"), module["path"_L1]);
    add(Tr::tr("Saved"), info["saved"_L1]);
    add(Tr::tr("By VASSAL"), info["vassal_version"_L1]);
    add(Tr::tr("Stored as"), info["envelope"_L1]);
    add(Tr::tr("Comment"), info["description"_L1]);
    add(Tr::tr("Turn"), info["turn"_L1]);
    add(Tr::tr("Pieces"), info["pieces"_L1]);
    add(Tr::tr("Steps"), info["steps"_L1]);
    addEach(Tr::tr("Players"), "players"_L1, [](const QJsonObject& player) {
        return u"%1 (%2)"_s.arg(player["name"_L1].toString(), player["side"_L1].toString(Tr::tr("observer")));
    });
    addEach(Tr::tr("Maps"), "maps"_L1, [](const QJsonObject& map) {
        QStringList boards;
        for (const QJsonValueConstRef board : map["boards"_L1].toArray())
            boards.append(board.toObject().value("description"_L1).toString());
        return Tr::tr("%1: %2 × %3; boards: %4; pieces: %5")
            .arg(map["name"_L1].toString(), QString::number(map["width"_L1].toInt()),
                 QString::number(map["height"_L1].toInt()), boards.join(", "_L1),
                 QString::number(map["pieces"_L1].toInt()));
    });
    addEach(Tr::tr("Scenario"), "scenario"_L1, [](const QJsonObject& fact) {
        return u"%1: %2"_s.arg(fact["title"_L1].toString(), fact["text"_L1].toString().simplified());
    });
    addEach(Tr::tr("Later logs"), "later_logs"_L1, [](const QJsonObject& log) {
        return (log["break"_L1].toBool() ? Tr::tr("%1 at step %2, after a break") : Tr::tr("%1 at step %2"))
            .arg(log["path"_L1].toString(), QString::number(log["step"_L1].toInt()));
    });
    return alignedTable(rows);
}

Result<Answer> runInfo(Call& call)
{
    const Result<OpenedGame> opened = call.open();
    TRY(opened);
    const QJsonObject info = summaryJson(opened->game, opened->view);
    return Answer{infoText(info), info};
}

} // namespace

Operation infoOperation()
{
    return {.name = u"info"_s,
            .summary = Tr::tr("What a file is: its module, maps, players, turn and counts"),
            .run = runInfo,
            .verb = VerbForm{.example = u"game.vsav"_s}};
}

} // namespace hexlens::operations
