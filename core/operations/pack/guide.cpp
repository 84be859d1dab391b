#include "core/archive/text_file.h"
#include "core/gamepack/model/lists.h"
#include "core/gamepack/setup/pack_init.h"
#include "core/operations/operation.h"

#include <QFileInfo>

namespace hexlens::pack {
namespace {

Result<Answer> runGuide(Call& call)
{
    const Result<PackAndGame> subject = call.context().packAndGame({});
    TRY(subject);
    const PackFolder& folder = subject->folder;
    QString text = readTextFile(folder.skillFile()).value_or(skillText(subject->game.module->name()));
    if (subject->game.module->isVasl())
        text += uR"(
## VASL's orders

- `{"do": "remove-markers", "group": "Prep Fire"}` clears a kind of marker. `"where": "is:broken"` finds the broken units.
- `{"do": "artillery", "action": "add", "label": "81mm"}` makes a draw pile, and `"action": "draw", "pile": 1` draws from it.
- `{"do": "link", "pieces": [gun, acquisition]}` draws a line between two pieces, and `unlink` takes it away.
- `{"do": "scenario", "turn": "next"}` ends the player turn. `{"do": "shade", "name": "night", "level": "on"}` tints the boards.
)"_s;
    const QStringList notes =
        folder.readJson().value_or(QJsonObject()).value("notes"_L1).toVariant().toStringList();
    if (!notes.isEmpty())
        text += u"\n## The pack's notes\n\n- %1\n"_s.arg(notes.join("\n- "_L1));
    return Answer{text};
}

Result<Answer> runFiles(Call& call)
{
    const AgentLimits* agent = call.context().agent();
    Q_ASSERT(agent != nullptr);
    const Result<PackFolder> folder = call.context().packFolder(nullptr);
    const QString packName = folder ? agent->folder.relative(folder->path()) : QString();
    QStringList lines;
    const auto list = [&](const QString& title, const QStringList& suffixes, bool isNewestFirst) {
        QStringList names = agent->folder.files(suffixes);
        names.removeIf([&](const QString& name) { return name.startsWith(packName + u'/'); });
        if (isNewestFirst) {
            std::ranges::reverse(names);
            std::ranges::stable_sort(names, std::greater(), [&](const QString& name) {
                return QFileInfo(agent->folder.root() + u'/' + name).lastModified();
            });
        }
        if (!names.isEmpty())
            lines.append(title.arg(atMost(40, names).join(", "_L1)));
    };
    list(u"Module: %1"_s, {u"vmod"_s, u"mod"_s}, false);
    list(u"Games, newest first: %1"_s, {u"vlog"_s, u"vsav"_s}, true);
    list(u"Documents: %1"_s, {u"pdf"_s, u"html"_s, u"htm"_s, u"txt"_s, u"md"_s, u"csv"_s, u"tsv"_s}, false);
    if (!folder)
        lines.append(folder.error().message);
    else
        lines.append(folder->exists() ? u"Pack: %1"_s.arg(packName)
                                      : u"There is no pack yet; pack_init makes it."_s);
    if (!agent->side.isEmpty())
        lines.append(u"You play %1."_s.arg(agent->side));
    return Answer{lines.join(u'\n')};
}

} // namespace

Operation guideOperation()
{
    return {
        .name = u"guide"_s,
        .run = runGuide,
        .tool = ToolForm{
            .description =
                u"Read this first: how to play a turn, the forms of orders, and how to fill the pack."_s}};
}

Operation filesOperation()
{
    return {.name = u"files"_s,
            .run = runFiles,
            .tool = ToolForm{u"The module, games and documents in the game's folder."_s}};
}

} // namespace hexlens::pack
