#include "app/mcp/schemas.h"

#include "core/play/order_names.h"
#include "core/queries/play_marks.h"

#include <QJsonArray>

namespace hexlens {
namespace {

/// From a short form: `string=a,b integer|null=c` gives a and b one type, and c two.
QJsonObject typedFields(const QString& list)
{
    QJsonObject fields;
    for (const QString& group : list.split(u' ', Qt::SkipEmptyParts)) {
        const QStringList types = group.section(u'=', 0, 0).split(u'|');
        const QJsonValue type =
            types.size() == 1 ? QJsonValue(types.first()) : QJsonArray::fromStringList(types);
        for (const QString& name : group.section(u'=', 1).split(u','))
            fields.insert(name, QJsonObject{{"type"_L1, type}});
    }
    return fields;
}

/// The fields that an agent needs most. docs/editing.md has all of them.
QJsonObject orderSchema()
{
    QJsonObject fields = typedFields(
        u"string=piece,where,map,text,key,dice,deck,slot,name,side,kind,trait,button integer=x,y,dx,dy,count,turn boolean=play"_s);
    const auto add = [&](QLatin1StringView name, QJsonObject schema, const QString& description) {
        schema.insert("description"_L1, description);
        fields.insert(name, schema);
    };
    const QJsonObject text{{"type"_L1, "string"_L1}};
    add("do"_L1, text, u"One of: %1."_s.arg(orderNames().join(", "_L1)));
    add("to"_L1, text, u"A hex; for turn and phase, \"next\" or a phase's name."_s);
    add("pieces"_L1, {{"type"_L1, "array"_L1}, {"items"_L1, text}},
        u"Tags, ids or names, in place of piece."_s);
    add("as"_L1, {{"type"_L1, "string"_L1}, {"enum"_L1, QJsonArray::fromStringList(moveKindWords())}},
        u"Of a move that follows from a combat."_s);
    return {{"type"_L1, "object"_L1}, {"properties"_L1, fields}, {"required"_L1, QJsonArray{"do"_L1}}};
}

} // namespace

QJsonObject schemaOf(const Parameter& parameter)
{
    const auto ofType = [](QLatin1StringView name) { return QJsonObject{{"type"_L1, name}}; };
    const auto listOf = [](const QJsonObject& item) {
        return QJsonObject{{"type"_L1, "array"_L1}, {"items"_L1, item}};
    };
    const auto anyOf = [](const QJsonArray& kinds) { return QJsonObject{{"anyOf"_L1, kinds}}; };
    using enum Parameter::Type;
    switch (parameter.type) {
    case Number: return ofType("number"_L1);
    case WholeNumber:
    case Step: return ofType("integer"_L1);
    case Flag: return ofType("boolean"_L1);
    case Texts:
    case Repeated: return listOf(ofType("string"_L1));
    case Orders: return listOf(orderSchema());
    case Json:
        return anyOf({listOf(anyOf({ofType("object"_L1), ofType("string"_L1)})), ofType("object"_L1),
                      ofType("boolean"_L1)});
    case Text:
    case Files:
    case Words: break;
    }
    QJsonObject schema = ofType("string"_L1);
    if (!parameter.choices.isEmpty())
        schema.insert("enum"_L1, QJsonArray::fromStringList(parameter.choices));
    return schema;
}

QJsonObject outputSchemaOf(const QString& tool)
{
    static const QHash<QString, QString> fieldsByTool{
        {u"report"_s,
         u"string=game,map string|null=turn,phase,phasing_side,side integer=step integer|null=pack_turn object=globals,decks object|null=victory,since array=own,enemy,other,elsewhere,notes"_s},
        {u"reach"_s,
         u"object=piece,hexes number=points,spent,cost boolean=reachable,stops,full array=path string=rule string|null=cite"_s},
        {u"threats"_s, u"string|null=side array=places"_s},
        {u"odds"_s,
         u"string=table,dice,base_column,column string|null=cite number|null=attack,defence integer=shift,modifier,outcomes array=modifiers,warnings object=results"_s},
        {u"los"_s,
         u"string=from,to integer=range boolean|null=blocked string|null=blocked_at,blocked_by,cite"_s},
        {u"supply"_s, u"object=piece boolean=supplied array=path"_s},
        {u"apply"_s,
         u"array=changes,chat,pack_warnings,warnings string|null=turn,withheld,failure integer|null=failed_order"_s},
        {u"live"_s,
         u"array=changes,chat,events,crossings integer=step string=file boolean=online string|null=failure"_s},
        {u"rules_add"_s, u"array=books"_s},
        {u"rules_search"_s, u"array=rules"_s},
        {u"rules_show"_s, u"array=rules"_s},
        {u"pack_init"_s, u"string=pack"_s},
        {u"pack_import"_s, u"string=pack"_s},
        {u"pack_check"_s, u"array=findings"_s},
        {u"pack_terrain"_s, u"array=places"_s}};
    return {{"type"_L1, "object"_L1},
            {"properties"_L1, typedFields("string=text,damage array=notices integer=next_offset "_L1
                                          + fieldsByTool.value(tool))}};
}

} // namespace hexlens
