#include "core/archive/text_file.h"
#include "core/base/near_matches.h"
#include "core/pack/agent/tool.h"
#include "core/pack/model/json_text.h"
#include "core/pack/setup/csv_import.h"
#include "core/pack/setup/pack_check.h"
#include "core/pack/setup/pack_init.h"
#include "core/pack/setup/sections.h"

namespace hexlens::pack {
namespace {

Result<Answer> answerFrom(const Result<QString>& text)
{
    TRY(text);
    return Answer{*text};
}

Result<Answer> runInit(Desk& desk, const Arguments& /*arguments*/)
{
    const Result<Module::Pointer> module = desk.module();
    const Result<PackFolder> folder = module ? desk.packFolder() : fail(module.error());
    return answerFrom(folder ? initPack(*folder, *module) : fail(folder.error()));
}

/// One group with its pieces, or else everything but the pieces.
Result<QJsonValue> factsIn(const PackFolder& folder, const QString& group)
{
    const Result<QString> text = readTextFile(folder.factsFile());
    Result<QJsonObject> facts = text ? parseJsonObject(*text) : fail(text.error());
    if (!facts)
        return fail(u"%1 Run pack_init."_s.arg(facts.error().message));
    QJsonArray groups;
    QStringList names;
    for (const QJsonValueRef entry : facts->value("groups"_L1).toArray()) {
        QJsonObject row = entry.toObject();
        names.append(row.value("name"_L1).toString());
        if (!group.isEmpty() && folded(names.last()) == folded(group))
            return row;
        row.insert("pieces"_L1, row.value("pieces"_L1).toArray().size());
        groups.append(row);
    }
    if (!group.isEmpty())
        return fail(u"There is no group \"%1\"."_s.arg(group) + didYouMean(group, names));
    facts->insert("groups"_L1, groups);
    return *facts;
}

Result<Answer> runRead(Desk& desk, const Arguments& arguments)
{
    const Result<PackFolder> folder = desk.packFolder();
    const Result<void> there = folder ? folder->mustExist() : fail(folder.error());
    TRY(there);
    const QString part = arguments.text("part");
    if (part == "module"_L1 || arguments.has("group")) {
        const Result<QJsonValue> facts = factsIn(*folder, arguments.text("group"));
        TRY(facts);
        return paged(readableJson(*facts), arguments);
    }
    const Result<QJsonObject> json = folder->readJson();
    TRY(json);
    const QJsonValue wanted = part.isEmpty() ? QJsonValue(*json) : json->value(part);
    return paged(readableJson(wanted.isUndefined() ? QJsonValue() : wanted), arguments);
}

Result<Answer> runWrite(Desk& desk, const Arguments& arguments)
{
    const Result<PackFolder> folder = desk.packFolder();
    Result<QJsonObject> json = folder ? folder->readJson() : fail(folder.error());
    TRY(json);
    const QString section = arguments.text("section");
    json->insert(section, arguments.flag("merge") ? merged(json->value(section), arguments.json("value"))
                                                  : arguments.json("value"));
    TRY(folder->store(*json));
    return Answer{u"Wrote \"%1\". pack_check holds it against the module."_s.arg(section)};
}

Result<Answer> runImport(Desk& desk, const Arguments& arguments)
{
    if (arguments.has("csv_file") == arguments.has("csv"))
        return fail(u"Give either \"csv_file\" or \"csv\"."_s);
    const Result<QString> path =
        arguments.has("csv")
            ? QString()
            : desk.folder().resolveFile(arguments.text("csv_file"), {u"csv"_s, u"tsv"_s, u"txt"_s});
    TRY(path);
    const Result<QString> text =
        path->isEmpty() ? decodeText(arguments.text("csv").toUtf8()) : readTextFile(*path);
    const Result<Game> game = text ? desk.open(arguments.text("file")) : fail(text.error());
    const Result<PackFolder> folder = game ? desk.packFolder() : fail(game.error());
    TRY(folder);
    const auto kind = static_cast<CsvImport::Kind>(
        QStringList{u"ratings"_s, u"terrain"_s, u"table"_s}.indexOf(arguments.text("kind")));
    return answerFrom(importCsv(*folder, GameView(game->timeline[game->timeline.stepCount()].state, {}),
                                {kind, *text, arguments.texts("keys"), arguments.text("map"),
                                 arguments.text("name"), arguments.text("dice"), arguments.text("by")}));
}

Result<Answer> runCheck(Desk& desk, const Arguments& arguments)
{
    const Result<Game> game = desk.open(arguments.text("file"));
    const Result<PackFolder> folder = game ? desk.packFolder() : fail(game.error());
    const Result<PackCheck> check = folder ? PackCheck::of(*folder, *game) : fail(folder.error());
    return answerFrom(check ? Result<QString>(check->toText()) : fail(check.error()));
}

} // namespace

QList<Tool> packTools()
{
    using enum Parameter::Type;
    const Parameter boards{"file", Text, u"A saved game, if the players choose the map's boards."_s};
    return {{u"pack_init"_s,
             u"Make the game's pack from the module. Running it again keeps what was written."_s,
             {},
             runInit,
             Tool::Effect::Adds},
            {u"pack_read"_s,
             u"Read the pack, one of its sections, or what it knows of the module."_s,
             {{"part", Text,
               u"A section, or \"module\" for maps, markers, layers, dice, charts and groups of pieces."_s,
               false, Pack::sectionNames() << u"module"_s},
              {"group", Text, u"A group of the module's pieces, in the order of its contact sheets."_s},
              offsetParameter()},
             runRead},
            {u"pack_write"_s,
             u"Write one section of the pack, if it is valid. \"guide\" shows each section's shape."_s,
             {{"section", Text, u"Write \"terrain\" and \"hexsides\" before \"maps\" and \"tables\"."_s, true,
               Pack::sectionNames()},
              {"value", Json, u"The section, or false if the game has none."_s, true},
              {"merge", Flag,
               u"Add to the section instead of replacing it. Entries of the same name are merged."_s}},
             runWrite,
             Tool::Effect::Replaces},
            {u"pack_import"_s,
             u"Merge unit ratings, terrain or a table from CSV into the pack."_s,
             {{"kind",
               Text,
               u"ratings: a column name, gpid or image, and one for each rating. terrain: columns hex, "
               "terrain and, for hexsides, neighbour. table: headings, then a row for each roll."_s,
               true,
               {u"ratings"_s, u"terrain"_s, u"table"_s}},
              {"csv", Text, u"The text."_s},
              {"csv_file", Text, u"A file in the game's folder, in place of the text."_s},
              {"keys", Texts, u"Of ratings: the columns that pick the pieces, if those are markers."_s},
              mapParameter(),
              {"name", Text, u"Of a table: its name."_s},
              {"dice", Text, u"Of a new table: a dice button, or a form such as 2d6."_s},
              {"by",
               Text,
               u"Of a table: what chooses the column."_s,
               false,
               {u"ratio"_s, u"difference"_s, u"attack"_s, u"name"_s}},
              boards},
             runImport,
             Tool::Effect::Replaces},
            {u"pack_check"_s,
             u"List what the pack lacks or gets wrong, and run its worked examples."_s,
             {boards},
             runCheck}};
}

} // namespace hexlens::pack
