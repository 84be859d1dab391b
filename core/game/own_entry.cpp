#include "core/game/own_entry.h"

#include "core/archive/files.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hexlens {

OwnEntry OwnEntry::fromJson(const QByteArray& json)
{
    const QJsonDocument read = QJsonDocument::fromJson(json);
    OwnEntry entry{.author = read["author"_L1].toString().toLatin1(),
                   .unsentSteps = std::max(read["unsent_steps"_L1].toInt(), 0),
                   .line = read["line"_L1].toVariant().toStringList(),
                   .lastChance = read["last_chance"_L1].toInt()};
    const QJsonObject ids = read["stand_ins"_L1].toObject();
    for (auto id = ids.begin(); id != ids.end(); ++id) {
        if (const QString standIn = id->toString(); !standIn.isEmpty())
            entry.standIns.byTrueId.insert(PieceId(id.key()), PieceId(standIn));
    }
    const QJsonObject given = read["stand_ins_given"_L1].toObject();
    constexpr int mostGiven = 1'000'000'000;
    for (auto count = given.begin(); count != given.end(); ++count)
        entry.standIns.given.insert(static_cast<Presence::Circle>(count.key().toInt()),
                                    std::clamp(count->toInt(), 0, mostGiven));
    return entry;
}

OwnEntry OwnEntry::of(const SaveFile& save)
{
    const auto found = std::ranges::find(save.otherEntries, name, &ZipEntry::name);
    return found == save.otherEntries.end() ? OwnEntry{} : fromJson(found->content);
}

void OwnEntry::putInto(SaveFile& save) const
{
    save.otherEntries.removeIf([](const ZipEntry& entry) { return entry.name == name; });
    QJsonObject json;
    if (!standIns.isEmpty()) {
        QJsonObject ids;
        for (const auto& [id, standIn] : standIns.byTrueId.asKeyValueRange())
            ids.insert(id.text(), standIn.text());
        QJsonObject given;
        for (const auto& [circle, count] : standIns.given.asKeyValueRange())
            given.insert(QString::number(qToUnderlying(circle)), count);
        json = {{"stand_ins"_L1, ids}, {"stand_ins_given"_L1, given}};
    }
    if (unsentSteps > 0 || !line.isEmpty()) {
        json.insert("author"_L1, QString::fromLatin1(author));
        json.insert("unsent_steps"_L1, unsentSteps);
        json.insert("line"_L1, QJsonArray::fromStringList(line));
        json.insert("last_chance"_L1, lastChance);
    }
    if (!json.isEmpty())
        save.otherEntries.append({name, QJsonDocument(json).toJson(QJsonDocument::Compact)});
}

QByteArray OwnEntry::markOf(const std::optional<PlayerId>& player)
{
    return digestOf(player.value_or(PlayerId()).text().toUtf8()).toHex().left(16);
}

} // namespace hexlens
