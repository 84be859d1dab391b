#include "core/archive/text_file.h"
#include "core/base/near_matches.h"
#include "core/gamepack/model/json_text.h"
#include "core/gamepack/setup/sections.h"
#include "core/operations/operation.h"

namespace hexlens::pack {
namespace {

/// One group with its pieces, or else everything but the pieces.
Result<QJsonValue> factsIn(const PackFolder& folder, const QString& group)
{
    const Result<QString> text = readTextFile(folder.factsFile());
    if (!text)
        return fail(u"%1 Run pack_init."_s.arg(text.error().message));
    Result<QJsonObject> facts = parseJsonObject(*text);
    if (!facts)
        return fail(u"%1 Run pack_init."_s.arg(facts.error().message));
    QJsonArray groups;
    QJsonObject counts;
    QStringList names;
    for (const QJsonValueRef entry : facts->value("groups"_L1).toArray()) {
        QJsonObject row = entry.toObject();
        names.append(row.value("name"_L1).toString());
        if (!group.isEmpty() && folded(names.last()) == folded(group))
            return row;
        const qsizetype count = row.value("pieces"_L1).toArray().size();
        row.insert("pieces"_L1, count);
        groups.append(row);
        counts.insert(names.last(), count);
    }
    if (!group.isEmpty())
        return fail(u"There is no group \"%1\"."_s.arg(group) + didYouMean(group, names));
    constexpr qsizetype mostInFull = 30; // each group names its sheets when it is asked for
    facts->insert("groups"_L1, groups.size() > mostInFull ? QJsonValue(counts) : QJsonValue(groups));
    return *facts;
}

Result<Answer> runRead(Call& call)
{
    const Result<PackFolder> folder = call.context().packFolder(nullptr);
    TRY(folder);
    TRY(folder->mustExist());
    const QString part = call.text("part");
    if (part == "module"_L1 || call.has("group")) {
        const Result<QJsonValue> facts = factsIn(*folder, call.text("group"));
        TRY(facts);
        return Answer{readableJson(*facts)};
    }
    const Result<QJsonObject> json = folder->readJson();
    TRY(json);
    const QJsonValue wanted = part.isEmpty() ? QJsonValue(*json) : json->value(part);
    return Answer{readableJson(wanted.isUndefined() ? QJsonValue() : wanted)};
}

Result<Answer> runWrite(Call& call)
{
    const Result<PackFolder> folder = call.context().packFolder(nullptr);
    TRY(folder);
    Result<QJsonObject> json = folder->readJson();
    TRY(json);
    call.context().tellOfEncoding(*folder);
    const QString section = call.text("section");
    json->insert(section,
                 call.flag("merge") ? merged(json->value(section), call.json("value")) : call.json("value"));
    TRY(folder->store(*json));
    return Answer{u"Wrote \"%1\". pack_check holds it against the module."_s.arg(section)};
}

} // namespace

Operation packReadOperation()
{
    using enum Parameter::Type;
    return {.name = u"pack_read"_s,
            .parameters =
                {{"part", Text,
                  u"A section, or \"module\" for maps, markers, layers, dice, charts and groups of pieces."_s,
                  false, Pack::sectionNames() << u"module"_s},
                 {"group", Text, u"A group of the module's pieces, in the order of its contact sheets."_s}},
            .run = runRead,
            .tool = ToolForm{.description =
                                 u"Read the pack, one of its sections, or what it knows of the module."_s}};
}

Operation packWriteOperation()
{
    using enum Parameter::Type;
    return {.name = u"pack_write"_s,
            .parameters =
                {{"section", Text, u"Write \"terrain\" and \"hexsides\" before \"maps\" and \"tables\"."_s,
                  true, Pack::sectionNames()},
                 {"value", Json, u"The section, or false if the game has none."_s, true},
                 {"merge", Flag,
                  u"Add to the section instead of replacing it. Entries of the same name are merged."_s}},
            .run = runWrite,
            .effect = Operation::Effect::Replaces,
            .tool = ToolForm{
                u"Write one section of the pack, if it is valid. \"guide\" shows each section's shape."_s}};
}

} // namespace hexlens::pack
