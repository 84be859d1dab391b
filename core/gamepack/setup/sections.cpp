#include "core/gamepack/setup/sections.h"

#include "core/gamepack/model/json_text.h"
#include "core/gamepack/model/pack.h"

namespace hexlens::pack {
namespace {

/// The same for entries of a list that are merged.
QString mergeKeyOf(const QJsonValue& entry)
{
    if (entry["name"_L1].isString())
        return "name "_L1 + folded(entry["name"_L1].toString());
    return entry["ratings"_L1].isObject() ? "where "_L1 + compactJson(entry["where"_L1]) : compactJson(entry);
}

QJsonArray mergedList(QJsonArray list, const QJsonArray& more)
{
    QHash<QString, qsizetype> places;
    for (qsizetype i = list.size() - 1; i >= 0; --i)
        places.insert(mergeKeyOf(list.at(i)), i);
    for (const QJsonValue entry : more) {
        const QString key = mergeKeyOf(entry);
        if (const auto same = places.constFind(key); same != places.cend()) {
            list[*same] = merged(list.at(*same), entry);
        } else {
            places.insert(key, list.size());
            list.append(entry);
        }
    }
    return list;
}

/// In English, as packs hold it. Null if the section needs no filling.
const char* purposeOf(const QString& section)
{
    static const QHash<QString, const char*> purposes{
        {u"sides"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "Which pieces are each side's units.")},
        {u"phases"_s,
         QT_TRANSLATE_NOOP("hexlens::Tr",
                           "The sequence of play, by the names on the module's turn track if it has them.")},
        {u"units"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "Unit ratings, also for reduced and other states.")},
        {u"terrain"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "The kinds of hex, with their movement costs.")},
        {u"hexsides"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "The kinds of hexside: rivers, bridges, roads.")},
        {u"maps"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "The terrain of each hex and hexside.")},
        {u"movement"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "The movement allowance.")},
        {u"stacking"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "Stacking limits.")},
        {u"zones_of_control"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "Zones of control.")},
        {u"tables"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "Combat tables and their modifiers.")},
        {u"victory"_s, QT_TRANSLATE_NOOP("hexlens::Tr", "Victory conditions.")},
        {u"examples"_s,
         QT_TRANSLATE_NOOP("hexlens::Tr", "Worked examples from the rulebook, for \"pack check\" to run.")}};
    return purposes.value(section);
}

} // namespace

QJsonValue merged(const QJsonValue& old, const QJsonValue& more)
{
    if (old.isArray() && more.isArray())
        return mergedList(old.toArray(), more.toArray());
    if (!old.isObject() || !more.isObject() || old["todo"_L1].isString())
        return more;
    static const QStringList wholes{u"rows"_s,   u"columns"_s, u"where"_s, u"when"_s,
                                    u"orders"_s, u"with"_s,    u"expect"_s};
    QJsonObject object = old.toObject();
    for (const QString& key : more.toObject().keys()) {
        if (more[key].isNull())
            object.remove(key);
        else
            object.insert(key, wholes.contains(key) ? more[key] : merged(old[key], more[key]));
    }
    return object;
}

QString hintFor(const QString& section)
{
    return Tr::tr(purposeOf(section));
}

QJsonObject blankPack(const QString& game)
{
    QJsonObject json{{"format"_L1, formatName}, {"version"_L1, formatVersion}, {"game"_L1, game}};
    for (const QString& section : Pack::sectionNames()) {
        if (const char* purpose = purposeOf(section))
            json.insert(section, QJsonObject{{"todo"_L1, QLatin1StringView(purpose)}});
    }
    return json;
}

} // namespace hexlens::pack
